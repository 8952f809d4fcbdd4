// What a player or a visitor can do with a game, apart from moving on its board.

import {
  gameAddress,
  navigateTo,
  reviewAddress,
  signInAddress,
  tournamentAddress,
} from '../addresses.js';
import { post, remapErrorCode } from '../api/http.js';
import {
  isBetweenPeople,
  isChallenged,
  isDeleted,
  isMyTurn,
  isOver,
  moverAt,
  mustPass,
  otherSeat,
  playedPlies,
} from '../game.js';
import { noteOwnAnswer } from '../live/draws.js';
import { askToConfirm } from '../parts/dialog.js';
import { ensurePlayer } from '../sign-up.js';
import { sideName } from '../text/describe.js';
import { text } from '../text/language.js';

/** Until both sides have moved, a game can be called off without a result. */
const ABORT_PLY_LIMIT = 2;

/** @typedef {import('./live-game.js').LiveGame} LiveGame */

/**
 * @typedef {object} Action
 * @property {string} id stays the same for as long as the action means the same
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [isPrimary]
 * @property {boolean} [isDisabled] keeps its place, so that its neighbours do not move
 */

/** @type {(id: Exclude<keyof typeof text.actions, symbol>, run: () => unknown, more?: Partial<Action>) => Action} */
const action = (id, run, more) => ({ id, label: text.actions[id], run, ...more });

const PRIMARY = { isPrimary: true };

/** @param {Api.Game} game */
export const hasFreeSeat = (game) => game.status === 'waiting' && !game.you && game.options.open;

/**
 * The actions that are possible now, in the order to show them in.
 * @param {LiveGame} live
 * @param {HTMLInputElement} name where a visitor who joins may give a name
 * @param {Action} [hint] in a game that has hints
 */
export function listActions(live, name, hint) {
  const game = live.shown;
  const actions = isOver(game)
    ? afterGame(live)
    : game.status === 'waiting'
      ? beforeGame(live, name)
      : duringGame(live, hint);
  return actions.flatMap((it) => it || []);
}

/** @param {LiveGame} live @param {HTMLInputElement} name */
function beforeGame(live, name) {
  const { shown: game, requestOptions } = live;
  const join = async () => {
    await ensurePlayer(name.value);
    await live.applyResponse(post('/v1/games/{id}/join', requestOptions));
  };
  const decline = () => live.applyResponse(post('/v1/games/{id}/abort', requestOptions));
  if (isChallenged(game)) return [action('accept', join, PRIMARY), action('decline', decline)];
  if (game.you) return [callOff(live)];
  if (hasFreeSeat(game)) return [action('join', join, PRIMARY)];
  const signIn = () => navigateTo(signInAddress(location.hash));
  return [action('signIn', signIn, PRIMARY), action('newGame', () => navigateTo('#/'))];
}

/** @param {LiveGame} live @param {Action} [hint] */
function duringGame(live, hint) {
  const { shown: game, requestOptions } = live;
  const { you, options } = game;
  if (!you) return [];
  const isMoving = !!live.pendingMove;
  const isForced = isMyTurn(game) && mustPass(game);
  const pass =
    (isForced || options.free_pass) &&
    action('pass', () => live.play('pass'), {
      isPrimary: isForced,
      isDisabled: isMoving || !isMyTurn(game),
    });
  if (game.draw_offer === otherSeat(you)) return [...drawActions(live), pass];
  const hasMoved = game.moves.some(
    (_, ply) => ply >= game.opening_plies && (options.hotseat || moverAt(game, ply) === you),
  );
  const undo = () => live.applyResponse(post('/v1/games/{id}/undo', requestOptions));
  return [
    ...(isBetweenPeople(game)
      ? drawActions(live)
      : [
          !game.counted &&
            !game.tournament &&
            action('undo', undo, { isDisabled: isMoving || !hasMoved }),
        ]),
    !isForced && hint,
    pass,
    playedPlies(game) < ABORT_PLY_LIMIT && !game.tournament ? callOff(live) : resign(live, you),
  ];
}

/** @param {LiveGame} live */
function drawActions(live) {
  const { shown: game, requestOptions } = live;
  const send = (/** @type {{agree?: boolean, accept?: boolean}} */ body) =>
    live.applyResponse(
      post('/v1/games/{id}/draw', { ...requestOptions, body: { ...body, ply: game.ply } }),
    );
  const accept = () => send({ accept: true }).catch(remapErrorCode('not_allowed', 'offer_gone'));
  const cancel = () => {
    noteOwnAnswer(game);
    return send({ agree: false });
  };
  if (!game.draw_offer) return [action('offerDraw', () => send({ agree: true }))];
  if (game.draw_offer === game.you) return [action('withdrawDraw', cancel)];
  return [action('acceptDraw', accept, PRIMARY), action('declineDraw', cancel)];
}

/** @param {LiveGame} live */
const callOff = (live) =>
  action('callOff', async () => {
    if (!(await askToConfirm(text.play.confirmCallOff, text.actions.callOff))) return;
    const request = post('/v1/games/{id}/abort', live.requestOptions);
    await live.applyResponse(request).catch(remapErrorCode('not_allowed', 'too_late_to_abort'));
  });

/** At one screen it is the side on turn that resigns. @param {LiveGame} live @param {Api.Seat} seat */
function resign(live, seat) {
  const { kind, options } = live.shown;
  const [loser, winner] = [seat, otherSeat(seat)].map((seat) => sideName(kind, seat));
  const [label, question] = options.hotseat
    ? [text.play.resignAs(loser), text.play.confirmResignAs(loser, winner)]
    : [text.actions.resign, text.play.confirmResign];
  const run = async () =>
    (await askToConfirm(question, label)) &&
    live.applyResponse(post('/v1/games/{id}/resign', live.requestOptions));
  return action('resign', run, { label });
}

/** @param {LiveGame} live */
function afterGame(live) {
  const { id, tournament } = live.shown;
  const review =
    playedPlies(live.shown) > 0 && action('review', () => navigateTo(reviewAddress(id)));
  if (tournament) {
    const standings = tournamentAddress(tournament.id, '?tab=standings');
    return [action('standings', () => navigateTo(standings), PRIMARY), review];
  }
  const rematch = rematchActions(live);
  return [...rematch, review, rematch.length < 2 && action('newGame', () => navigateTo('#/'))];
}

/** @param {LiveGame} live */
function rematchActions({ shown: game, rematch, requestOptions }) {
  const { signal } = requestOptions;
  const open = (/** @type {Api.Game} */ { id }) => navigateTo(gameAddress(id));
  if (!game.you) {
    return rematch && rematch.status !== 'aborted'
      ? [action('watchRematch', () => open(rematch))]
      : [];
  }
  if (game.options.real_board || isDeleted(game.seats[otherSeat(game.you)])) return [];
  if (!rematch || isOver(rematch)) {
    return [action('rematch', async () => open(await askForRematch(game, signal)), PRIMARY)];
  }
  if (!isChallenged(rematch)) return [action('openRematch', () => open(rematch), PRIMARY)];
  const input = { path: { id: rematch.id }, signal };
  return [
    action('joinRematch', async () => open(await post('/v1/games/{id}/join', input)), PRIMARY),
    action('decline', () => post('/v1/games/{id}/abort', input)),
  ];
}

/**
 * A game has one rematch. If that is over too, this asks for its rematch, and so on.
 * @param {Api.Game} game
 * @param {AbortSignal} signal
 */
async function askForRematch(game, signal) {
  let latest = game;
  while (isOver(latest)) {
    latest = await post('/v1/games/{id}/rematch', { path: { id: latest.id }, signal }).catch(
      remapErrorCode('invalid_request', 'opponent_disabled'),
    );
  }
  return latest;
}
