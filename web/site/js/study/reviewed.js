// A game that is over, with all its positions, in the squares that its players know.

import { get } from '../api/http.js';
import { gameAtPly, moverAt } from '../game.js';
import { analysisAddress } from './address.js';
import { positionOf, rowsOf } from './positions.js';

/** @param {Api.Game} stored @param {AbortSignal} signal */
export async function fetchReviewed(stored, signal) {
  const request = { path: { id: stored.id }, signal };
  const { items } = await get('/v1/games/{id}/states', request);
  const reflection = stored.imported?.reflection;
  const mirror =
    reflection && (await (await import('./mirror.js')).mirror(stored, items, reflection, signal));
  const { game, states } = mirror || { game: stored, states: items };
  const positionAt = (/** @type {number} */ ply) =>
    positionOf(rowsOf(states[ply]), moverAt(game, ply));

  return {
    game,
    states,
    positionAt,
    /** @param {number} ply */
    gameAt: (ply) => (ply === game.ply ? game : gameAtPly(game, states, ply)),

    async fetchReview() {
      const review = await get('/v1/games/{id}/review', request);
      return mirror ? mirror.review(review) : review;
    },

    /** The address of the analysis board with this game on it. @param {number} ply */
    analysisAt(ply) {
      const { kind, id, moves, options } = game;
      // The board plays by the standard rules, so it begins after the last pass of a free choice.
      const skipped = options.free_pass ? moves.slice(0, ply).lastIndexOf('pass') + 1 : 0;
      const nextPass = options.free_pass ? moves.indexOf('pass', skipped) : -1;
      const lines = [moves.slice(skipped, nextPass < 0 ? undefined : nextPass)];
      const position = mirror || options.position || skipped ? positionAt(skipped) : null;
      return analysisAddress({ kind, position, lines, ply: ply - skipped, game: id });
    },
  };
}
