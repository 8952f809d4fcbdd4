// Bingo. Its board is two cards of numbers, which bingo/cards.js draws.

import { inCurrentLanguage } from '../text/language.js';

/** @typedef {Api.Schema<'BingoState'>} State */

const en = {
  name: 'Bingo',
  /** @type {(who: string, number: string) => string} */
  played: (who, number) => `${who} called ${number}.`,
  /** @param {string} number */
  alreadyCalled: (number) => `${number} has been called already.`,
  /** @param {number} lines */
  lines: (lines) => `${lines} line${lines === 1 ? '' : 's'}`,
  /** @param {string} score */
  score: (score) => `The score is ${score} in lines.`,
};

/** @type {typeof en} */
const ja = {
  name: 'ビンゴ',
  played: (who, number) => `${who}が ${number} をコールしました。`,
  alreadyCalled: (number) => `${number} はコール済みです。`,
  lines: (lines) => `${lines}ライン`,
  score: (score) => `ライン数は ${score} です。`,
};

const words = () => inCurrentLanguage({ en, ja });

/** @typedef {typeof en} Words */

/** The x and y of the circles in the emblem. */
const CENTRES = [11, 24, 37];

/** @type {Games.Module<State>} */
export default {
  words,
  loadRules: async () => (await import('./bingo/words.js')).furtherWords(),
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
