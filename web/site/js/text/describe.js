// Words for what the API sends. A kind or level that the page does not know keeps its API name.

import { isCasual, isDeleted } from '../game.js';
import { moduleOf } from '../kinds.js';
import { language, text } from './language.js';

/** @param {string} kind */
export const kindName = (kind) => moduleOf(kind).words().name;

/** @param {string} level */
export const levelName = (level) => text.levels[level] ?? level;

/** @param {string} name */
export function playerName(name) {
  if (isDeleted(name)) return text.deletedPlayer;
  return name.startsWith('cpu:') ? text.cpuName(levelName(name.slice(4))) : name;
}

/** What sets a game apart from one that was played here and counts. @param {Api.Game} game */
export const marks = (game) =>
  [
    game.options.real_board && text.realBoard,
    game.void_reason ? text.voided : isCasual(game) && text.notCounted,
  ].filter(Boolean);

/**
 * What a kind of game calls a seat, such as "Black".
 * @param {string} kind
 * @param {Api.Seat} seat
 */
export const sideName = (kind, seat) => (moduleOf(kind).words().sides ?? text.seats)[seat];

/**
 * The name to show for a seat: its player, or its side if there is no player to name.
 * @param {Api.Game} game
 * @param {Api.Seat} seat
 */
export function occupantName(game, seat) {
  if (game.imported) return game.imported[seat] || sideName(game.kind, seat);
  if (game.options.hotseat) return sideName(game.kind, seat);
  return playerName(game.seats[seat] ?? text.freeSeat);
}

/** Both players, such as "alice vs bob". @param {Api.Game} game */
export const pairing = (game) =>
  text.versus(occupantName(game, 'first'), occupantName(game, 'second'));

/** Where and when an imported game was played. @param {NonNullable<Api.Game['imported']>} record */
export const occasion = ({ event, round, date }) =>
  [event, round && text.round(round), date].flatMap((part) => part || []);

/** @param {string} move */
export const moveName = (move) => (move === 'pass' ? text.pass : move);

/** A duration in the largest unit that divides it, such as "3 min". @param {number} seconds */
function duration(seconds) {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, size]) => seconds && seconds % size === 0) ?? ['second', 1];
  return (seconds / size).toLocaleString(language, { style: 'unit', unit });
}

/** @param {Api.TimeControl} time */
export const timeControl = ({ per_move, initial, increment }) =>
  per_move
    ? text.perMove(duration(per_move))
    : [initial, increment].flatMap((part) => (part ? duration(part) : [])).join(' + ');

/** @param {string} timestamp */
export const date = (timestamp) =>
  new Date(timestamp).toLocaleDateString(language, { dateStyle: 'medium' });

/** A number rounded and with its sign, such as "+3". @param {number} number */
export function signed(number) {
  const size = Math.round(Math.abs(number));
  return size === 0 ? '±0' : `${number < 0 ? '−' : '+'}${size}`;
}
