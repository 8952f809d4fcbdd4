// Othello. The size of the board comes from the state, so a variant can reuse this module.

import { describeSquares, locate } from '../boards/description.js';
import { inCurrentLanguage, text } from '../text/language.js';

/** @typedef {Api.Schema<'OthelloState'>} State */

const en = {
  name: 'Othello',
  sides: { first: 'Black', second: 'White' },
  houseRules: {
    mirrored: 'Mirrored start',
    whiteFirst: 'White moves first',
    freePass: 'Pass at will',
  },
  paste: 'Paste an Othello game',
  /** @param {number} discs */
  discs: (discs) => `${discs} disc${discs === 1 ? '' : 's'}`,
  /** @param {string} square */
  flipsNothing: (square) => `A disc on ${square} would turn nothing over.`,
  /** @type {(score: string, discs: string) => string} */
  scoreWithEmpties: (score, discs) =>
    `The score is ${score} with the empty squares, from ${discs} discs.`,
};

/** @type {typeof en} */
const ja = {
  name: 'オセロ',
  sides: { first: '黒', second: '白' },
  houseRules: {
    mirrored: '初期配置を左右反転',
    whiteFirst: '白から打つ',
    freePass: 'いつでもパスできる',
  },
  paste: 'オセロの棋譜を貼り付け',
  discs: (discs) => `${discs}石`,
  flipsNothing: (square) => `${square} では石を返せません。`,
  scoreWithEmpties: (score, discs) => `石数は ${discs}、空きマスを加えて ${score} です。`,
};

const words = () => inCurrentLanguage({ en, ja });

/**
 * The house rules on a board with `size` squares a side.
 * @param {number} size
 * @returns {Games.HouseRules}
 */
export const houseRules = (size) => ({
  labels: () => words().houseRules,
  request({ mirrored, whiteFirst, freePass }) {
    const margin = '-'.repeat((size + 1) * (size / 2 - 1));
    const centre = (mirrored ? ['XO', 'OX'] : ['OX', 'XO']).join('-'.repeat(size - 2));
    const position = `${margin}${centre}${margin} ${whiteFirst ? 'O' : 'X'}`;
    return { position: mirrored || whiteFirst ? position : null, free_pass: !!freePass || null };
  },
});

/** @type {Games.Module<State>} */
export default {
  words,
  loadRules: async () => (await import('./othello/rules.js')).rulesOf('more'),
  emblem: {
    background: 'var(--felt)',
    shapes: [
      { path: 'M24 0v48M0 24h48', stroke: '#0004' },
      {
        circles: [
          [13, 13, 8],
          [35, 35, 8],
        ],
        fill: '#fff',
      },
      {
        circles: [
          [35, 13, 8],
          [13, 35, 8],
        ],
        fill: '#141716',
      },
    ],
  },
  surface: 'felt',
  pieces: 'discs',
  houseRules: houseRules(8),
  // A range of at least 8 discs keeps the graph of a close game from looking wild.
  analysis: { minRange: 8, amount: (discs) => words().discs(discs) },
  recordFormat: 'pgn',
  importPrompt: () => ({ label: words().paste, example: 'f5d6c3d3c4f4f6f3e6e7…' }),
  count: ({ discs }, seat) => ({ value: discs[seat], label: words().discs(discs[seat]) }),

  // The discs turn over in a wave that spreads from the disc that was placed.
  describeBoard(game) {
    const board = describeSquares(game);
    const [placedX, placedY] = locate(board, game.moves.at(-1) ?? '');
    for (const [x, y] of game.state.flipped.map((name) => locate(board, name))) {
      board.squares[y][x].flipOrder = Math.max(Math.abs(x - placedX), Math.abs(y - placedY));
    }
    return board;
  },

  whyIllegal(move, game) {
    const isTaken = describeSquares(game)
      .squares.flat()
      .some(({ name, owner }) => name === move && owner);
    return isTaken ? text.refusals.taken(move) : words().flipsNothing(move);
  },

  describeEnding({ result, state }, formatScore) {
    if (!result?.score) return null;
    const [score, discs] = [formatScore(result.score), formatScore(state.discs)];
    return score !== discs && words().scoreWithEmpties(score, discs);
  },
};
