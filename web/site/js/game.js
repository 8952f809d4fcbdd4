// Questions about a game from the API that have the same answer in every kind of game.

export const DAY_SECONDS = 86_400;

/** @type {Api.Seat[]} */
export const SEATS = ['first', 'second'];

/** @type {(seat: Api.Seat) => Api.Seat} */
export const otherSeat = (seat) => (seat === 'first' ? 'second' : 'first');

/** @param {Api.Game} game */
export const isOver = (game) => game.status === 'finished' || game.status === 'aborted';

/** @param {Api.Game} game */
export const isMyTurn = (game) => game.turn !== null && game.turn === game.you;

/** @param {Api.Game} game */
export const isBetweenPeople = ({ options }) => !options.cpu && !options.hotseat;

/**
 * Whether the page shows clocks. Every game has a time limit, by default three days a move, but
 * against the CPU or at one screen that default is presented as "no clock".
 * @param {Api.Game} game
 */
export const hasClock = (game) =>
  isBetweenPeople(game) || !!game.tournament || (game.options.time.per_move ?? 0) < 3 * DAY_SECONDS;

/** @param {Api.Game} game @param {Api.Seat | null} seat */
export const isCpu = (game, seat) => seat !== null && !!game.seats[seat]?.startsWith('cpu:');

/** @param {string | null} name */
export const isDeleted = (name) => !!name?.startsWith('deleted:');

/** Whether the viewer has a challenge to answer. @param {Api.Game} game */
export const isChallenged = ({ awaiting, you, seats }) =>
  awaiting !== null && you !== null && seats[you] === awaiting;

/** Whether a game was set up not to count, or voided. An aborted one never counts. @param {Api.Game} game */
export const isCasual = (game) => !game.counted && !game.imported && game.status !== 'aborted';

/** How many plies the players have made, after any opening that was given. @param {Api.Game} game */
export const playedPlies = ({ ply, opening_plies }) => ply - opening_plies;

/** Whether a first move in a tournament is due, for which no clock runs. @param {Api.Game} game */
export const isAwaitingArrival = (game) =>
  !!(game.tournament && game.clocks && game.turn) && playedPlies(game) < 2;

/** @param {Api.Game} game */
export const mustPass = ({ legal_moves }) => legal_moves.join() === 'pass';

/**
 * The seat that moves first. A custom starting position ends with the side to move, `X` or `O`.
 * @param {string | null} [position]
 * @returns {Api.Seat}
 */
export const firstMover = (position) => (position?.endsWith('O') ? 'second' : 'first');

/**
 * The seat that makes the move at `ply`. A pass counts as a move, so the seats always alternate.
 * @param {Api.Game} game
 * @param {number} ply
 */
export const moverAt = (game, ply) =>
  SEATS[(ply + SEATS.indexOf(firstMover(game.options.position))) % 2];

/**
 * A read-only copy of a game as it stood at an earlier ply: no legal moves, and no result.
 * @param {Api.Game} game
 * @param {Api.State[]} states
 * @param {number} ply
 * @returns {Api.Game}
 */
export const gameAtPly = (game, states, ply) => ({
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
