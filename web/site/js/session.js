// The player who is signed in. Local storage shares the player between this browser's tabs.

import { readStored, writeStored } from './storage.js';

/** @typedef {{name: string, token: string, role?: string}} Player */

/** @type {Player | null} */
export let me = readStored('player');

/**
 * Dispatches `change` whenever `me` changes. `external-change` follows if the cause was another
 * tab or a rejected token, so the view on the screen does not know of the change yet.
 */
export const session = new EventTarget();

/** @param {{role?: string} | null} player */
export const isAdmin = (player = me) => player?.role === 'admin';

/** Whether the page looks the same for `player` as it does now. @param {Player | null} player */
export const isCurrent = (player) =>
  player?.token === me?.token && player?.name === me?.name && isAdmin(player) === isAdmin();

/** Signs a player in, or signs out with null. @param {Player | null} player */
export function setPlayer(player) {
  me = player && { name: player.name, token: player.token, role: player.role };
  writeStored('player', me);
  session.dispatchEvent(new Event('change'));
}

/** As `setPlayer`, for a change that no view in this tab made. @param {Player | null} player */
export function setPlayerExternally(player) {
  setPlayer(player);
  session.dispatchEvent(new Event('external-change'));
}

/**
 * Stops using a token that the server has rejected. If another tab has stored a newer token, this
 * tab switches to that one: signing out would erase the only copy.
 * @param {string} token
 */
export function dropToken(token) {
  if (token !== me?.token) return;
  const stored = readStored('player');
  setPlayerExternally(stored?.token === token ? null : stored);
}

addEventListener('storage', ({ key }) => {
  if (key !== null && !key.endsWith('player')) return;
  const stored = readStored('player');
  if (!isCurrent(stored)) setPlayerExternally(stored);
});
