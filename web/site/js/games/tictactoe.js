// Tic-tac-toe.

import { describeSquares } from '../boards/description.js';
import { inCurrentLanguage, text } from '../text/language.js';

const en = {
  name: 'Tic-tac-toe',
  sides: { first: 'X', second: 'O' },
  rules: [
    'Take turns marking an empty square.',
    'Three in a row, a column or a diagonal wins. A full board without a line is a draw.',
  ],
  threeInARow: 'Three in a row.',
};

/** @type {typeof en} */
const ja = {
  name: '三目並べ',
  sides: { first: '×', second: '○' },
  rules: [
    '交互に空いているマスへ印をつけます。',
    '縦・横・斜めのどれかに3つ並べたら勝ちです。並ばないまま埋まったら引き分けです。',
  ],
  threeInARow: '3つ並びました。',
};

const words = () => inCurrentLanguage({ en, ja });

/** @type {Games.Module<Api.Schema<'TicTacToeState'>>} */
export default {
  words,
  emblem: {
    shapes: [
      { path: 'M24 5v38M5 24h38', stroke: '#0004' },
      {
        path: 'M8 8l10 10M18 8l-10 10M30 30l10 10M40 30l-10 10',
        stroke: '#c8452f',
        strokeWidth: 3,
      },
      { circles: [[35, 13, 5.5]], stroke: '#2266b3', strokeWidth: 3 },
    ],
  },
  pieces: 'marks',
  describeBoard: (game) => ({ ...describeSquares(game), winningLine: game.state.winning_line }),
  whyIllegal: (move) => text.refusals.taken(move),
  describeEnding: ({ state }) => state.winning_line && words().threeInARow,
};
