// Puts a tournament's refusals into the user's words. One `code` covers many reasons, which only
// the `detail` tells apart.

import { ApiError } from '../api/http.js';
import { Refusal } from '../messages.js';
import { text } from '../text/language.js';

/**
 * What a pattern captures is handed to its words.
 * @type {Record<keyof typeof text.tournamentRefusals, RegExp>}
 */
const REASONS = {
  scoreRange: /^`score` must be from 0 to (\d+)/,
  scoreSum: /^`score`\D+(\d+)\D+(\d+)/,
  illegalMove: /^move (\d+)/,
  stopsEarly: /^`moves` stops before/,
  unreadableMoves: /^`moves` /,
  contradiction: /contradicts `moves`/,
  noResultYet: /^board (\d+) of round (\d+) has no result/,
  hasResult: /^board (\d+) has a result; clear/,
  hasBegun: /^board (\d+) has a result or a move/,
  needsTwo: /^a round needs two/,
  noRoundsLeft: /^the last round has been played/,
  roundsPaired: /^(\d+) rounds are paired/,
  finished: /^the tournament is finished/,
  noLateEntry: /takes no late entries/,
  notInvited: /by invitation/,
  notDirector: /^only the tournament's director/,
  needsAdmin: /needs an admin's/,
  nameTaken: /has entered already/,
  badName: /^`name` must have 1 to (\d+)/,
  reservedName: /^`name` cannot begin/,
  full: /takes (\d+) entrants at most/,
  tooMany: /unfinished tournaments/,
  wasPaired: /has been paired; withdraw/,
  fixed: /is fixed, since/,
  byeDiscs: /^`bye_discs`.* to (\d+)/,
  noSuchPlayer: /^there is no player named "(.*)"/,
};

/** The codes under which a reason that is not listed is better shown as the server gave it. */
const GENERAL_CODES = ['invalid_request', 'not_allowed', 'limit_reached', 'not_found'];

/** A `catch` handler. @param {unknown} error @returns {never} */
export function explainRefusal(error) {
  if (!(error instanceof ApiError)) throw error;
  const { code, detail } = error.problem;
  for (const [reason, words] of Object.entries(text.tournamentRefusals)) {
    const match = REASONS[/** @type {keyof typeof REASONS} */ (reason)].exec(detail);
    if (match) throw new Refusal(words(match[1], match[2]));
  }
  throw GENERAL_CODES.includes(code) ? new Refusal(text.tournament.refused(detail)) : error;
}
