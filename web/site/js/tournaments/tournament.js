// Questions about a tournament from the API.

import { tournamentAddress } from '../addresses.js';

/** @param {Api.Tournament} tournament */
export const shareLink = ({ id }) => new URL(tournamentAddress(id), location.href).href;

/** @param {{venue: string}} tournament */
export const isOnline = ({ venue }) => venue === 'online';

/** @param {{format: string}} tournament */
export const isArena = ({ format }) => format === 'arena';

/** Whether the viewer is its director, and there is still something to direct. @param {Api.Tournament} tournament */
export const isDirecting = ({ can_direct, status }) => can_direct && status !== 'finished';

/** Whether someone new can still enter. @param {Api.Tournament} tournament */
export const takesEntries = ({ status, format }) =>
  status === 'open' || (status === 'running' && ['swiss', 'arena'].includes(format));

/**
 * How many boards the present round has, and how many of them have their result.
 * @param {Api.Standing[]} standings
 */
export function roundProgress(standings) {
  const boards = standings.flatMap(({ rounds }) => rounds.slice(-1)).filter((it) => it.opponent);
  const done = boards.filter(({ result }) => result !== 'pending');
  return { boards: boards.length / 2, done: done.length / 2 };
}

/**
 * One game of a board, played or not. `leg` counts from 1, and `legs` is how many the board has.
 * @typedef {Api.Schema<'BoardGame'> & Record<'round' | 'board' | 'leg' | 'legs', number>} Leg
 */

/** @param {Api.Schema<'Round'>} round @returns {Leg[]} */
export const legsOf = ({ round, boards }) =>
  boards.flatMap(({ board, results }) =>
    results.map((game, index) => ({ ...game, round, board, leg: index + 1, legs: results.length })),
  );

/** @param {Leg} leg */
export const legKey = ({ round, board, leg, first, second }) =>
  JSON.stringify([round, board, leg, first, second]);
