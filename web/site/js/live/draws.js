// What became of an offer of a draw. The API shows only that it is gone, so the page remembers
// when its own player ended it.

import { readStored, writeStored } from '../storage.js';

/** @param {Api.Game} game */
const stamp = ({ id, version }) => `${id} ${version}`;

/** Call before withdrawing or declining the offer in `game`. @param {Api.Game} game */
export const noteOwnAnswer = (game) => writeStored('answered', stamp(game));

/**
 * What the opponent did with the offer that stood in `before`, if anything.
 * @param {Api.Game} game
 * @param {Api.Game} [before]
 */
export function fateOfOffer(game, before) {
  if (!before?.draw_offer || game.draw_offer || !game.you || !game.turn) return null;
  if (readStored('answered') === stamp(before)) return null;
  if (before.draw_offer === game.you) return 'declined';
  return game.ply === before.ply ? 'withdrawn' : null;
}
