// The words of bingo that only its cards and its rules need, so that not every visit loads them.

import { inCurrentLanguage } from '../../text/language.js';

const en = {
  rules: [
    'Each side has a secret card with the numbers 1 to 25. Take turns calling a number; it is marked on both cards.',
    'A full row, column or diagonal is a line. Five lines win, whoever called. If both sides get there on the same call, it is a draw.',
    'The server seals both cards with a fingerprint at the start. At the end this page checks the cards against it.',
  ],
  yourCard: 'Your card',
  /** @param {string} name */
  cardOf: (name) => `${name}’s card`,
  faceDown: 'A card, face down',
  /** @param {string} name */
  uncover: (name) => `Show ${name}’s card`,
  lastCalled: 'Last called',
  noneCalled: 'No number has been called yet.',
  marks: { called: 'called', lined: 'in a complete line' },
  sealed: 'Both cards are sealed:',
  verified: '✓ Checked: both cards match the seal.',
  mismatch: '✗ The cards do not match the seal.',
};

/** @type {typeof en} */
const ja = {
  rules: [
    '1から25が並んだカードを、相手に見せずに1枚ずつ持ちます。交互に数字をコールし、両方のカードに印をつけます。',
    '縦・横・斜めの1列がそろうと1ラインです。どちらのコールでも、先に5ラインそろえたほうが勝ちです。同時なら引き分けです。',
    'サーバーは開始時に両方のカードをハッシュ値で封印します。終了時に、このページがカードと照合します。',
  ],
  yourCard: 'あなたのカード',
  cardOf: (name) => `${name}のカード`,
  faceDown: '伏せられたカード',
  uncover: (name) => `${name}のカードを見る`,
  lastCalled: '直前のコール',
  noneCalled: 'まだコールはありません。',
  marks: { called: 'コール済み', lined: 'ライン完成' },
  sealed: 'カードは封印済み：',
  verified: '✓ 両方のカードが封印と一致しました。',
  mismatch: '✗ カードが封印と一致しません。',
};

export const furtherWords = () => inCurrentLanguage({ en, ja });
