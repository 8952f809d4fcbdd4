// Connect Four, shown as "Four in a Row". A click anywhere in a column drops a stone into it.

import { describeSquares, locate } from '../boards/description.js';
import { inCurrentLanguage } from '../text/language.js';

const en = {
  name: 'Four in a Row',
  sides: { first: 'Blue', second: 'Red' },
  rules: [
    'Take turns dropping a stone into a column. It falls to the lowest empty place.',
    'Four in a line wins: across, upright or diagonal. A full board without one is a draw.',
  ],
  /** @type {(who: string, column: string) => string} */
  played: (who, column) => `${who} played column ${column}.`,
  /** @type {(column: string, row: number) => string} */
  place: (column, row) => `Column ${column} row ${row}`,
  /** @param {string} column */
  full: (column) => `Column ${column} is full.`,
  fourInARow: 'Four in a row.',
};

/** @type {typeof en} */
const ja = {
  name: '四目並べ',
  sides: { first: '青', second: '赤' },
  rules: [
    '交互に列を選んで石を落とします。石は一番下の空きに入ります。',
    '縦・横・斜めのどれかに4つ並べたら勝ちです。並ばないまま埋まったら引き分けです。',
  ],
  played: (who, column) => `${who}が${column}列目に落としました。`,
  place: (column, row) => `${column}列${row}段`,
  full: (column) => `${column}列目はいっぱいです。`,
  fourInARow: '4つ並びました。',
};

const words = () => inCurrentLanguage({ en, ja });

/** @param {string} fill @param {number[][]} circles @returns {Games.Shape} */
const stones = (fill, ...circles) => ({ fill, circles: circles.map(([x, y]) => [x, y, 8]) });

/** @type {Games.Module<Api.Schema<'ConnectFourState'>>} */
export default {
  words,
  emblem: {
    background: '#f2c14e',
    shapes: [
      stones('#fff', [13, 13]),
      stones('#1f5fb0', [13, 35], [35, 13]),
      stones('#d23c2a', [35, 35]),
    ],
  },
  surface: 'rack',
  pieces: 'counters',
  stylesheet: new URL('./connectfour.css', import.meta.url),
  whyIllegal: (column) => words().full(column),
  describeEnding: ({ state }) => state.winning_line && words().fourInARow,

  analysis: {
    minRange: 1,
    noise: 0.15,
    // A proved lead is 22 less the winner's stones at the end.
    movesToWin(lead, { board }, seat) {
      const letter = seat === 'first' ? 'X' : 'O';
      return 22 - lead - [...board.join('')].filter((cell) => cell === letter).length;
    },
  },

  describeBoard(game) {
    const board = describeSquares(game);
    const { squares } = board;
    const winning = game.state.winning_line?.map((name) => locate(board, name));
    const columnLabels = squares[0].map((_, x) => `${x + 1}`);
    for (const [x, move] of columnLabels.entries()) {
      const landing = squares.findLastIndex((row) => !row[x].owner);
      for (const [y, row] of squares.entries()) {
        const name = words().place(move, squares.length - y);
        const isLast = y === landing + 1 && move === game.moves.at(-1);
        Object.assign(row[x], { name, move, isTarget: y === landing, isLast });
      }
    }
    const winningLine = winning?.map(([x, y]) => squares[y][x].name);
    return { squares, columnLabels, rowLabels: [], winningLine };
  },
};
