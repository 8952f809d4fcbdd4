// The rules of Othello and its variants, in words.

import { inCurrentLanguage } from '../../text/language.js';

const en = {
  placing:
    'Place a disc so that it traps a straight run of the other colour against one of your own: across, down or diagonally. Every trapped disc turns over.',
  passing:
    'A move must turn over at least one disc. If you have no such move you pass, and only then.',
  freePassing: 'A move must turn over at least one disc. House rule: you may pass at any time.',
  end: 'The game ends when neither side can move. ',
  freeEnd: 'The game ends after two passes in a row, or when neither side can move. ',
  more: 'More discs wins, and empty squares count for the winner.',
  fewer: 'Fewer discs win, and empty squares count for nobody.',
};

/** @type {typeof en} */
const ja = {
  placing: '縦・横・斜めに相手の石を自分の石ではさむように置くと、はさんだ石がすべて裏返ります。',
  passing: '1枚も返せないマスには打てません。打てるマスがないときに限り、パスします。',
  freePassing: '1枚も返せないマスには打てません。特別ルール：いつでもパスできます。',
  end: '両者とも打てなくなったら終局です。',
  freeEnd: 'パスが2回続くか、両者とも打てなくなったら終局です。',
  more: '石の多いほうが勝ちで、空きマスは勝者に加算されます。',
  fewer: '石の少ないほうが勝ちで、空きマスは数えません。',
};

/**
 * @param {'more' | 'fewer'} goal whether more discs win, or fewer
 * @returns {Games.Rules}
 */
export function rulesOf(goal) {
  const words = inCurrentLanguage({ en, ja });
  return {
    rules: [words.placing, words.passing, words.end + words[goal]],
    rulesWithFreePass: [words.placing, words.freePassing, words.freeEnd + words[goal]],
  };
}
