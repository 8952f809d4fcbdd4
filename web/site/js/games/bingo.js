// Bingo. Its board is two cards of numbers, which bingo/cards.js draws.

import { inCurrentLanguage } from '../text/language.js';

/** @typedef {Api.Schema<'BingoState'>} State */

const en = {
  name: 'Bingo',
  rules: [
    'Each side has a secret card with the numbers 1 to 25. Take turns calling a number; it is marked on both cards.',
    'A full row, column or diagonal is a line. Five lines win, whoever called. If both sides get there on the same call, it is a draw.',
    'The server seals both cards with a fingerprint at the start. At the end this page checks the cards against it.',
  ],
  /** @type {(who: string, number: string) => string} */
  played: (who, number) => `${who} called ${number}.`,
  /** @param {string} number */
  alreadyCalled: (number) => `${number} has been called already.`,
  /** @param {number} lines */
  lines: (lines) => `${lines} line${lines === 1 ? '' : 's'}`,
  /** @param {string} score */
  score: (score) => `The score is ${score} in lines.`,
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
  name: 'ビンゴ',
  rules: [
    '1から25が並んだカードを、相手に見せずに1枚ずつ持ちます。交互に数字をコールし、両方のカードに印をつけます。',
    '縦・横・斜めの1列がそろうと1ラインです。どちらのコールでも、先に5ラインそろえたほうが勝ちです。同時なら引き分けです。',
    'サーバーは開始時に両方のカードをハッシュ値で封印します。終了時に、このページがカードと照合します。',
  ],
  played: (who, number) => `${who}が ${number} をコールしました。`,
  alreadyCalled: (number) => `${number} はコール済みです。`,
  lines: (lines) => `${lines}ライン`,
  score: (score) => `ライン数は ${score} です。`,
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

const words = () => inCurrentLanguage({ en, ja });

/** @typedef {typeof en} Words */

/** The x and y of the circles in the emblem. */
const CENTRES = [11, 24, 37];

/** @type {Games.Module<State>} */
export default {
  words,
  emblem: {
    shapes: [
      { circles: CENTRES.flatMap((x) => CENTRES.map((y) => [x, y, 4])), stroke: '#0004' },
      { circles: CENTRES.map((xy) => [xy, xy, 5.5]), fill: '#e9a820' },
    ],
  },
  pieces: 'gold-counters',
  stylesheet: new URL('./bingo/cards.css', import.meta.url),
  async loadBoard() {
    const { createCards } = await import('./bingo/cards.js');
    return (_, onMove) => createCards(words(), onMove);
  },
  count: ({ lines }, seat) => ({ value: lines[seat], label: words().lines(lines[seat]) }),
  whyIllegal: (move) => words().alreadyCalled(move),
  describeEnding: ({ result }, formatScore) =>
    result?.score && words().score(formatScore(result.score)),
};
