// From the form for a real board's game to its request, and from a refusal to the user's words.

import { ApiError } from '../api/http.js';
import { Refusal } from '../messages.js';
import { text } from '../text/language.js';
import { explainToAdmin } from './refusals.js';

/**
 * The form's choices. `given` says which way the result is entered: `outcome`, `score` or `moves`.
 * @typedef {Record<'kind' | 'first' | 'second' | 'given' | 'outcome', string>} Entry
 */

/** The local day, as a date field has it. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}

/**
 * @param {Entry} entry
 * @param {Record<'day' | 'first' | 'second' | 'moves', string>} typed
 */
export function resultRequest({ kind, first, second, given, outcome }, typed) {
  const words = text.results;
  if (!first || !second || first === second) throw new Refusal(words.needsTwo);
  // Noon is the same day in most other time zones too. For today, it may not have come yet.
  const played_at = typed.day === today() ? undefined : new Date(`${typed.day}T12:00`).toJSON();
  const game = { kind, first, second, played_at };
  if (given === 'moves') return { ...game, moves: [typed.moves], outcome: outcome || undefined };
  if (given === 'outcome' && outcome) return { ...game, outcome };
  if (given === 'outcome' || !(typed.first || typed.second)) throw new Refusal(words.needsResult);
  const count = (/** @type {string} */ digits) => (digits ? Number(digits) : undefined);
  return { ...game, score: { first: count(typed.first), second: count(typed.second) } };
}

/**
 * A `catch` handler. Only the `detail` of a result that cannot be names the move or the field at
 * fault.
 * @param {unknown} error
 */
export function explainResult(error) {
  const words = text.results;
  const detail = error instanceof ApiError ? error.problem.detail : '';
  const number = /^move (\d+)/.exec(detail)?.[1];
  if (number) throw new Refusal(words.illegalMove(number));
  const causes = [
    detail.includes('stops before') && words.stopsEarly,
    detail.startsWith('`outcome`') && words.contradiction,
    detail.startsWith('`played_at`') && words.wrongDay,
    detail.startsWith('`score`') && words.impossibleScore,
    detail.startsWith('`moves`') && words.unreadableMoves,
  ];
  const invalid_request = causes.find(Boolean) || words.needsTwo;
  return explainToAdmin({ invalid_request, not_found: text.members.gone })(error);
}
