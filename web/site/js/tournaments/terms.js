// The values in the form for a tournament's terms, and the request that they make.

import { DAY_SECONDS } from '../game.js';
import { isArena, isOnline } from './tournament.js';

/** The clocks on offer, by the form's value. @type {Record<string, Api.TimeControl | undefined>} */
export const CLOCKS = {
  blitz: { initial: 180, increment: 2 },
  quick: { initial: 300, increment: 3 },
  rapid: { initial: 600, increment: 5 },
  classical: { initial: 1800, increment: 0 },
  daily: { per_move: DAY_SECONDS },
  slow: { per_move: 3 * DAY_SECONDS },
  weekly: { per_move: 7 * DAY_SECONDS },
};

const DEFAULTS = {
  name: '',
  kind: '',
  venue: 'online',
  format: 'swiss',
  rounds: '5',
  minutes: '45',
  /** A key of `CLOCKS`, `custom` for the next two values, or `kept` for the tournament's own. */
  clock: 'quick',
  initial: '15',
  increment: '0',
  startsAt: '',
  twoGames: false,
  balanced: false,
  casual: false,
  autoAdvance: true,
  invited: '',
  brightwell: '6',
  byeDiscs: '',
  country: '',
};

/** @typedef {typeof DEFAULTS} Terms */

/** A moment as a `datetime-local` field has it. @param {string} timestamp */
function localTime(timestamp) {
  const moment = new Date(timestamp);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toJSON().slice(0, 16);
}

/** @param {string} kind @returns {Terms} */
export const newTerms = (kind) => ({ ...DEFAULTS, kind });

/** @param {Api.Tournament} tournament @returns {Terms} */
export function termsOf(tournament) {
  const { name, kind, venue, format, casual, time, starts_at } = tournament;
  const signature = (/** @type {Api.TimeControl} */ it = {}) =>
    [it.per_move, it.initial, it.increment].map((part) => part ?? 0).join();
  const clock = Object.keys(CLOCKS).find((key) => signature(CLOCKS[key]) === signature(time));
  return {
    ...DEFAULTS,
    ...{ name, kind, venue, format, casual },
    rounds: `${format === 'swiss' ? tournament.rounds : DEFAULTS.rounds}`,
    minutes: `${tournament.minutes ?? DEFAULTS.minutes}`,
    clock: isOnline(tournament) ? (clock ?? 'kept') : DEFAULTS.clock,
    startsAt: starts_at ? localTime(starts_at) : '',
    twoGames: tournament.games_per_pairing > 1,
    balanced: !!tournament.opening,
    autoAdvance: tournament.auto_advance,
    invited: tournament.invited?.join('\n') ?? '',
    brightwell: `${tournament.brightwell}`,
    byeDiscs: `${tournament.bye_discs ?? ''}`,
    country: tournament.country ?? '',
  };
}

/** @param {Terms} terms @param {Api.KindInfo[]} kinds */
export const offersOpening = (terms, kinds) =>
  isOnline(terms) && !!kinds.find(({ kind }) => kind === terms.kind)?.options.includes('opening');

/** @param {Terms} terms @param {Api.KindInfo[]} kinds @returns {Api.Schema<'NewTournament'>} */
export function termsRequest(terms, kinds) {
  const { name, kind, venue, format, casual, country, clock, startsAt } = terms;
  const number = (/** @type {string} */ digits) => (digits ? Number(digits) : undefined);
  const custom = {
    initial: Math.round(60 * Number(terms.initial)),
    increment: Number(terms.increment),
  };
  const time = clock === 'custom' ? custom : CLOCKS[clock];
  return {
    ...{ name, kind, venue, format, casual, country },
    rounds: format === 'swiss' ? number(terms.rounds) : undefined,
    minutes: isArena(terms) ? number(terms.minutes) : undefined,
    time: isOnline(terms) ? time : undefined,
    starts_at: startsAt && new Date(startsAt).toJSON(),
    games_per_pairing: terms.twoGames && !isArena(terms) ? 2 : 1,
    opening: terms.balanced && offersOpening(terms, kinds) ? 'balanced' : '',
    auto_advance: terms.autoAdvance,
    invited: terms.invited.split(/[\n,，、]/).flatMap((it) => it.trim() || []),
    brightwell: number(terms.brightwell),
    bye_discs: number(terms.byeDiscs),
  };
}

/**
 * Only what the director has changed, since some terms are fixed and may not even be rounded.
 * @param {Api.Schema<'NewTournament'>} before
 * @param {Api.Schema<'NewTournament'>} after
 * @returns {Api.Schema<'TournamentChange'>}
 */
export function changesBetween(before, after) {
  const old = new Map(Object.entries(before));
  const differs = (/** @type {[string, unknown]} */ [key, value]) =>
    JSON.stringify(value) !== JSON.stringify(old.get(key));
  return Object.fromEntries(Object.entries(after).filter(differs));
}
