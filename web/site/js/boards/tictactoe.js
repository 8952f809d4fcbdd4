import { fill, h, svg } from '../dom.js';
import { createSquares, locate } from './squares.js';

/** @type {import('./board.js').CreateBoard} */
export function createTicTacToe(onMove) {
  const board = createSquares(
    'tictactoe',
    3,
    (seat) => h('span', { class: `piece ${seat}` }),
    onMove,
  );
  const strike = svg('svg', { class: 'strike', viewBox: '-0.5 -0.5 3 3', 'aria-hidden': 'true' });
  board.element.append(strike);
  return {
    ...board,
    show(game, remarks) {
      board.show(game, remarks);
      const line = game.state.kind === 'tictactoe' && game.state.winning_line;
      fill(strike, line && svg('polyline', { points: line.map(locate).join(' '), pathLength: 1 }));
    },
  };
}
