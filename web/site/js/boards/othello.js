import { h } from '../dom.js';
import { createSquares, locate } from './squares.js';

/** @type {import('./board.js').CreateBoard} */
export const createOthello = (onMove) => createSquares('othello', 8, drawDisc, onMove);

/**
 * The discs turn over in a wave that spreads from the one that was placed.
 * @param {Api.Seat} seat
 * @param {string} square
 * @param {Api.Game} game
 */
function drawDisc(seat, square, { state, moves }) {
  const disc = h('span', { class: `piece ${seat}` });
  if (state.kind === 'othello' && state.flipped.includes(square)) {
    const [[x, y], [fromX, fromY]] = [locate(square), locate(moves[moves.length - 1])];
    disc.classList.add('flipped');
    disc.style.setProperty('--distance', `${Math.max(Math.abs(x - fromX), Math.abs(y - fromY))}`);
  }
  return disc;
}
