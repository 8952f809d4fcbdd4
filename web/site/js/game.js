// What can be read off a game without knowing its rules.

export const DAY_SECONDS = 86_400;

/** @type {Api.Seat[]} */
export const SEATS = ['first', 'second'];

/** @type {(seat: Api.Seat) => Api.Seat} */
export const other = (seat) => (seat === 'first' ? 'second' : 'first');

/** @param {Api.Game} game */
export const isOver = (game) => game.status === 'finished' || game.status === 'aborted';

/** @param {Api.Game} game */
export const isMyTurn = (game) => game.turn !== null && game.turn === game.you;

/** @param {Api.Game} game */
export const isBetweenPeople = ({ options }) => !options.cpu && !options.hotseat;

/**
 * The server's three days a move are what "no clock" means when nobody else is waiting.
 * @param {Api.Game} game
 */
export const hasClock = (game) =>
  isBetweenPeople(game) || (game.options.time.per_move ?? 0) < 3 * DAY_SECONDS;

/** @param {Api.Game} game @param {Api.Seat | null} seat */
export const isCpu = (game, seat) => seat !== null && !!game.seats[seat]?.startsWith('cpu:');

/** Whether the viewer has a challenge to answer. @param {Api.Game} game */
export const isChallenged = ({ status, you, seats, options }) =>
  status === 'waiting' && you !== null && seats[you] === options.opponent;

/** @param {Api.Game} game */
export const mustPass = ({ legal_moves }) => legal_moves.join() === 'pass';

/**
 * Passes are moves, so the sides alternate.
 * @param {Api.Game} game
 * @param {number} ply
 */
export const moverAt = (game, ply) =>
  SEATS[(ply + (game.options.position?.endsWith('O') ? 1 : 0)) % 2];

/**
 * The game as it stood at an earlier ply, to be looked at and not played in.
 * @param {Api.Game} game
 * @param {Api.State[]} states
 * @param {number} ply
 * @returns {Api.Game}
 */
export const rewound = (game, states, ply) => ({
  ...game,
  ply,
  state: states[ply],
  moves: game.moves.slice(0, ply),
  status: 'active',
  turn: moverAt(game, ply),
  legal_moves: [],
  deadline: null,
  result: null,
  rating_change: null,
});
