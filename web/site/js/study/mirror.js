// Turns a game that was imported from the mirrored start back to the squares of its file.

import { positionOf, rowsOf } from './positions.js';
import { replay } from './tree.js';

/**
 * @param {Api.Game} game
 * @param {Api.State[]} stored its states
 * @param {string} reflection
 * @param {AbortSignal} signal
 */
export async function mirror(game, stored, reflection, signal) {
  const rows = rowsOf(stored[0]);
  const last = rows.length - 1;

  /** @param {string} move */
  function square(move) {
    if (move === 'pass') return move;
    const [column, row] = [Number.parseInt(move[0], 36) - 10, Number(move.slice(1)) - 1];
    const [x, y] = reflection === 'rows' ? [column, last - row] : [last - column, row];
    return `${(x + 10).toString(36)}${y + 1}`;
  }

  /** @param {Api.ReviewedMove} it */
  const judged = (it) => ({ ...it, move: square(it.move), best: square(it.best) });
  /** @param {Api.Review['seats']['first']} it */
  const ofSeat = (it) => ({ ...it, mistakes: it.mistakes.map(judged) });

  // The two reflections of the standard start are the same.
  const start = positionOf(rows.toReversed(), 'first');
  const moves = game.moves.map(square);
  const states = (await replay(game.kind, start, moves, signal)).positions.map((it) => it.state);
  return {
    game: { ...game, moves, state: states[game.ply] },
    states,
    /** @param {Api.Review} review @returns {Api.Review} */
    review: ({ moves, seats, turning_point }) => ({
      moves: moves.map(judged),
      seats: { first: ofSeat(seats.first), second: ofSeat(seats.second) },
      turning_point: turning_point && judged(turning_point),
    }),
  };
}
