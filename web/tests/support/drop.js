// The page's module for a made-up game: pieces drop down a column, and three in a line win.
// The tests serve this file as site/js/games/drop.js, which is where its imports start from.

import { describeSquares } from '../boards/description.js';
import { inCurrentLanguage } from '../text/language.js';

const en = {
  name: 'Drop',
  sides: { first: 'Red', second: 'Yellow' },
  rules: ['Drop a piece into a column. Three in a line win.'],
  full: (column) => `Column ${column} is full.`,
};

const ja = {
  name: 'ドロップ',
  sides: { first: '赤', second: '黄' },
  rules: ['列を選んで駒を落とします。3つ並べたら勝ちです。'],
  full: (column) => `${column}列目はいっぱいです。`,
};

const words = () => inCurrentLanguage({ en, ja });

export default {
  words,
  emblem: { background: '#2266b3', shapes: [{ circles: [[24, 24, 12]], fill: '#ffd057' }] },
  pieces: 'red-and-yellow',
  stylesheet: new URL('./drop.css', import.meta.url),
  whyIllegal: (column) => words().full(column),

  describeBoard(game) {
    const { squares } = describeSquares(game);
    const columnLabels = squares[0].map((_, x) => `${x + 1}`);
    for (const [x, move] of columnLabels.entries()) {
      const column = squares.map((row) => row[x]);
      const lowestEmpty = column.findLastIndex((square) => !square.owner);
      for (const [y, square] of column.entries()) {
        square.move = move;
        square.isTarget = y === lowestEmpty;
        square.isLast = y === lowestEmpty + 1 && move === game.moves.at(-1);
      }
    }
    return { squares, columnLabels, rowLabels: [], winningLine: game.state.winning_line };
  },
};
