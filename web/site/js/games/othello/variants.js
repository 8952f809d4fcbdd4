// Othello on 6x6, on 10x10, and with the goal reversed.

import { inCurrentLanguage } from '../../text/language.js';
import othello, { houseRules } from '../othello.js';

/**
 * @param {number} size
 * @param {{en: string, ja: string}} names
 * @param {string} sign an SVG path, drawn on the disc of the emblem
 * @returns {typeof othello}
 */
const variant = (size, names, sign) => ({
  ...othello,
  words: () => ({ ...othello.words(), name: inCurrentLanguage(names) }),
  emblem: {
    ...othello.emblem,
    shapes: [
      { circles: [[24, 24, 18]], fill: '#141716' },
      { path: sign, stroke: '#fff', strokeWidth: 3 },
    ],
  },
  houseRules: houseRules(size),
});

/** @param {number} size @param {string} digits */
const sized = (size, digits) =>
  variant(size, { en: `Othello ${size}×${size}`, ja: `オセロ ${size}×${size}` }, digits);

export const othello6 = sized(6, 'M27 14l-7.4 10.5a5.5 5.5 0 1 0 1-1.2');
export const othello10 = sized(10, 'M13 19l4-3v17M24 21a5 5 0 0 1 10 0v6a5 5 0 0 1-10 0z');

/** @type {typeof othello} */
export const antiothello = {
  ...variant(8, { en: 'Anti-Othello', ja: '負けオセロ' }, 'M24 13v20M16 26l8 8 8-8'),
  loadRules: async () => (await import('./rules.js')).rulesOf('fewer'),
  describeEnding({ result }, formatScore) {
    const score = result?.score && formatScore(result.score);
    const en = `The score is ${score}. Fewer discs win.`;
    return score && inCurrentLanguage({ en, ja: `石数は ${score}、少ないほうが勝ちです。` });
  },
};
