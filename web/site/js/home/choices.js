// The values in the form for a new game, and the request that starts the game.

import { post, remapErrorCode } from '../api/http.js';
import { firstMover } from '../game.js';
import { moduleOf } from '../kinds.js';
import { readStored, writeStored } from '../storage.js';

/** @type {Record<string, Api.TimeControl | undefined>} */
export const CLOCKS = {
  none: undefined,
  blitz: { initial: 180, increment: 2 },
  rapid: { initial: 600, increment: 5 },
  classical: { initial: 1800 },
  brisk: { per_move: 30 },
  daily: { per_move: 86_400 },
};

/** With no `kind`, the form picks the first that the server lists. */
const DEFAULTS = {
  kind: '',
  opponent: 'cpu',
  seat: 'first',
  clock: 'none',
  opening: 'standard',
  casual: false,
};

/**
 * The form's own fields, each kind's CPU level, and a boolean for each house rule under the key
 * that its game gives it.
 * @typedef {typeof DEFAULTS & Record<string, string | boolean>} Choices
 */

/**
 * Leaves out the checkboxes. Most of them stop a game from counting, so none outlasts its game.
 * @param {object} choices
 */
const lasting = (choices) =>
  Object.fromEntries(Object.entries(choices).filter(([, value]) => typeof value === 'string'));

/** The choices with which the last game was started. @returns {Choices} */
export const lastChoices = () => ({ ...DEFAULTS, ...lasting(readStored('choices') ?? {}) });

/** @param {Choices} choices */
export const saveChoices = (choices) => writeStored('choices', lasting(choices));

/** The key of the chosen kind's CPU level. Kinds differ in their levels. @param {{kind: string}} of */
export const levelKey = ({ kind }) => `level-${kind}`;

/** The chosen game's house rules, if any. A quick match has none. @param {Choices} choices */
export const offeredHouseRules = ({ kind, opponent }) =>
  opponent === 'match' ? undefined : moduleOf(kind).houseRules;

/**
 * Whether an opening can be chosen. A house rule that sets up a position leaves no room for one.
 * @param {Choices} choices
 * @param {Api.KindInfo} info
 */
export const offersOpening = (choices, { options }) =>
  options.includes('opening') &&
  choices.opponent !== 'match' &&
  !offeredHouseRules(choices)?.request(choices).position;

/** The fields of the request that depend on the kind. @param {Choices} choices @param {Api.KindInfo} info */
export const kindOptions = (choices, info) => ({
  ...offeredHouseRules(choices)?.request(choices),
  ...(offersOpening(choices, info) && choices.opening === 'balanced' && { opening: 'balanced' }),
});

/**
 * The form asks whether the player moves first or second, but the API's seats are the sides. The
 * two differ if the game starts from a position in which the `second` seat is to move.
 * @param {Choices} choices
 * @param {string | null} [position]
 */
function seatToRequest({ opponent, seat }, position) {
  if (opponent === 'hotseat') return null;
  const isSwapped = firstMover(position) === 'second';
  return (isSwapped && { first: 'second', second: 'first' }[seat]) || seat;
}

/**
 * @param {Choices} choices
 * @param {Api.KindInfo} info
 * @param {string} friend a player to challenge, or nothing for a game that a link leads to
 * @param {AbortSignal} signal
 */
export async function startGame(choices, info, friend, signal) {
  const { kind, opponent, casual } = choices;
  const time = CLOCKS[choices.clock];
  if (opponent === 'match')
    return (await import('./quick-match.js')).quickMatch(kind, time, !!choices.bots, signal);
  /** @type {Record<string, Partial<Api.NewGame>>} */
  const opponents = {
    cpu: { cpu: `${choices[levelKey(choices)]}`, casual },
    friend: friend ? { opponent: friend, casual } : { open: true, unlisted: true, casual },
    lobby: { open: true, casual },
    hotseat: { hotseat: true },
  };
  const rules = kindOptions(choices, info);
  const body = {
    kind,
    time,
    seat: seatToRequest(choices, rules.position),
    ...opponents[opponent],
    ...rules,
  };
  const game = post('/v1/games', { body, signal });
  return body.opponent ? game.catch(remapErrorCode('invalid_request', 'invalid_opponent')) : game;
}
