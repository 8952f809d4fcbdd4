// What the form for a new game holds, and the request that it amounts to.

import { post, remapErrorCode } from '../api/http.js';
import { readStored } from '../storage.js';

/** @type {Record<string, Api.TimeControl | undefined>} */
export const CLOCKS = {
  none: undefined,
  blitz: { initial: 180, increment: 2 },
  rapid: { initial: 600, increment: 5 },
  classical: { initial: 1800 },
  brisk: { per_move: 30 },
  daily: { per_move: 86_400 },
};

const DEFAULTS = {
  kind: 'othello',
  opponent: 'cpu',
  level: 'classic',
  seat: 'first',
  clock: 'none',
  casual: false,
  mirrored: false,
  whiteFirst: false,
  freePass: false,
};

/** @typedef {typeof DEFAULTS} Choices */

/** @returns {Choices} */
export const lastChoices = () => ({ ...DEFAULTS, ...readStored('choices') });

/** @param {Choices} choices */
export const offersHouseRules = ({ kind, opponent }) => kind === 'othello' && opponent !== 'match';

/** @param {Choices} choices */
function houseRules({ mirrored, whiteFirst, freePass }) {
  const centre = mirrored ? 'XO------OX' : 'OX------XO';
  const position = `${'-'.repeat(27)}${centre}${'-'.repeat(27)} ${whiteFirst ? 'O' : 'X'}`;
  return { position: mirrored || whiteFirst ? position : null, free_pass: freePass || null };
}

/** The API's `first` is always Black, while the form asks who moves first. @param {Choices} choices */
function seat(choices) {
  if (choices.opponent === 'hotseat') return null;
  const isSwapped = offersHouseRules(choices) && choices.whiteFirst;
  return (isSwapped && { first: 'second', second: 'first' }[choices.seat]) || choices.seat;
}

/**
 * @param {Choices} choices
 * @param {string} friend a player to challenge, or nothing for a game that a link leads to
 * @param {AbortSignal} signal
 */
export function startGame(choices, friend, signal) {
  const { kind, opponent, level, casual } = choices;
  const time = CLOCKS[choices.clock];
  if (opponent === 'match') return post('/v1/matchmaking', { body: { kind, time }, signal });
  /** @type {Record<string, Partial<Api.NewGame>>} */
  const opponents = {
    cpu: { cpu: level, casual },
    friend: friend ? { opponent: friend, casual } : { open: true, unlisted: true, casual },
    lobby: { open: true, casual },
    hotseat: { hotseat: true },
  };
  const rules = offersHouseRules(choices) && houseRules(choices);
  const body = { kind, time, seat: seat(choices), ...opponents[opponent], ...rules };
  const game = post('/v1/games', { body, signal });
  return body.opponent ? game.catch(remapErrorCode('invalid_request', 'invalid_opponent')) : game;
}
