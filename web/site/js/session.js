// Who is playing in this browser.

import { recall, remember } from './storage.js';

/** @typedef {{name: string, token: string}} Player */

/** @type {Player | null} */
export let me = recall('player');

/** Raises `change`, and also `displaced` when that was not the doing of the present view. */
export const session = new EventTarget();

/** @param {Player | null} player */
export function become(player) {
  me = player && { name: player.name, token: player.token };
  remember('player', me);
  session.dispatchEvent(new Event('change'));
}

/** @param {Player | null} player */
function displace(player) {
  become(player);
  session.dispatchEvent(new Event('displaced'));
}

/**
 * Gives up a token that the server has refused. Another tab may have stored its replacement, and
 * that is the only copy.
 * @param {string} token
 */
export function dropToken(token) {
  if (token !== me?.token) return;
  const stored = recall('player');
  displace(stored?.token === token ? null : stored);
}

addEventListener('storage', () => {
  const stored = recall('player');
  if (stored?.token !== me?.token || stored?.name !== me?.name) displace(stored);
});
