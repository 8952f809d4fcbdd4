// Moves on their way to the server. They are kept in local storage, so that a move outlives its
// view and its window. A move that the server refuses stays until the player has been told.

import { ApiError, newKey, post } from '../api/http.js';
import { readStored, writeStored } from '../storage.js';
import { feed } from './feed.js';

/** A move is answered at once, or after the CPU's reply. A longer silence is a dead connection. */
const PATIENCE_MILLIS = 15_000;
/** A request with a signal is retried until the signal aborts. */
const NEVER = new AbortController().signal;

/**
 * @typedef {object} Letter
 * @property {string} id the game's
 * @property {string} kind
 * @property {string} move
 * @property {number} ply
 * @property {string} key the idempotency key, with which any window can safely send it again
 * @property {Api.Problem} [refusal]
 */

/** Dispatches `change`. */
export const outbox = new EventTarget();

/** By the game's id. @type {Record<string, Letter | undefined>} */
let letters = readStored('outbox') ?? {};
/** The keys of the letters that this window is sending. */
const sending = new Set();

/** @param {string} id */
export const letterFor = (id) => letters[id];

export const allLetters = () => Object.values(letters).flatMap((letter) => letter ?? []);

/** @param {string} id @param {Letter} [letter] */
function store(id, letter) {
  letters = { ...letters, [id]: letter };
  writeStored('outbox', letters);
  outbox.dispatchEvent(new Event('change'));
}

/** Forgets a game's refused move, if it has one. @param {string} id */
export const dismissRefusal = (id) => letters[id]?.refusal && store(id);

/**
 * Sends a move until the server answers.
 * @param {Api.Game} game
 * @param {string} move
 * @param {(game: Api.Game) => unknown} onPlayed
 */
export function sendMove({ id, kind, ply }, move, onPlayed) {
  const letter = { id, kind, ply, move, key: newKey() };
  store(id, letter);
  deliver(letter, onPlayed);
}

/** @param {Letter} letter @param {(game: Api.Game) => unknown} [onPlayed] */
async function deliver(letter, onPlayed) {
  const { id, move, ply, key } = letter;
  const input = { path: { id }, body: { move, ply }, key, patience: PATIENCE_MILLIS };
  /** @type {Letter | undefined} */
  let refused;
  sending.add(key);
  try {
    const game = await post('/v1/games/{id}/moves', { ...input, signal: NEVER });
    await onPlayed?.(game);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    refused = { ...letter, refusal: error.problem };
  }
  sending.delete(key);
  if (letters[id]?.key === key) store(id, refused);
}

// The window that made a move may have been closed since.
feed.addEventListener('open', () => {
  for (const letter of allLetters())
    if (!letter.refusal && !sending.has(letter.key)) deliver(letter);
});
addEventListener('storage', ({ key }) => {
  if (!key?.endsWith('outbox')) return;
  letters = readStored('outbox') ?? {};
  outbox.dispatchEvent(new Event('change'));
});
