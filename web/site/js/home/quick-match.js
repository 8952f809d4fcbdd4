// Asks to be paired. The server would let a player wait in any number of quick matches, and each
// could start while they play another, so the page keeps them to one.

import { get, post } from '../api/http.js';
import { askToConfirm } from '../parts/dialog.js';
import { me } from '../session.js';
import { readStored, writeStored } from '../storage.js';
import { kindName, timeControl } from '../text/describe.js';
import { text } from '../text/language.js';

/** The time control of a game that names none. */
const DEFAULT_TIME = { per_move: 3 * 86_400 };

/** Whether a waiting game is like those that matchmaking opens. @param {Api.Game} game */
const isQuickMatch = ({ counted, options }) =>
  counted && options.open && !options.unlisted && options.seat === 'random';

/**
 * Resolves to the game to go to, or to null if the player would rather keep their earlier search.
 * @param {string} kind
 * @param {Api.TimeControl | undefined} time
 * @param {boolean} bots whether a bot will do as the opponent
 * @param {AbortSignal} signal
 */
export async function quickMatch(kind, time, bots, signal) {
  const query = { player: me?.name, status: 'waiting', limit: 200 };
  const waiting = (await get('/v1/games', { query, signal })).items.filter(isQuickMatch);
  for (const { id, ...earlier } of waiting) {
    const clock = timeControl(earlier.options.time);
    // A game does not say whether it takes bots, so the page notes the one that does.
    const isAlike = earlier.kind === kind && bots === (readStored('forBots') === id);
    if (isAlike && clock === timeControl(time ?? DEFAULT_TIME)) return { id };
    const question = text.start.replaceMatch(`${kindName(earlier.kind)}, ${clock}`);
    if (!(await askToConfirm(question, text.start.replace))) return null;
    const { status } = await get('/v1/games/{id}', { path: { id }, signal });
    // An opponent may have come while the question was open.
    if (status === 'active') return { id };
    if (status === 'waiting') await post('/v1/games/{id}/abort', { path: { id }, signal });
  }
  const game = await post('/v1/matchmaking', { body: { kind, time, bots }, signal });
  if (bots) writeStored('forBots', game.id);
  return game;
}
