// The buttons beside a board. Each is shown only while its action is possible.

import { gameAddress, navigateTo, reviewAddress } from '../addresses.js';
import { post } from '../api/http.js';
import { h } from '../dom.js';
import { isBetweenPeople, isChallenged, isMyTurn, isOver, moverAt, mustPass } from '../game.js';
import { toast } from '../notices.js';
import { button, field } from '../parts/controls.js';
import { askToConfirm } from '../parts/dialog.js';
import { showView } from '../router.js';
import { me } from '../session.js';
import { ensurePlayer, nameInput } from '../sign-up.js';
import { text } from '../text/language.js';

/** Until both sides have moved, a game can be called off without a result. */
const ABORT_PLY_LIMIT = 2;

/** @typedef {(game: Api.Game) => unknown} Condition */
/** @typedef {{label: string, when: Condition, run: () => unknown, isPrimary?: boolean}} Action */

/** @type {Condition} */
const isPlaying = (game) => game.you && game.status === 'active';

/** @type {Condition} */
const hasFreeSeat = (game) => game.status === 'waiting' && !game.you && game.options.open;

/** @type {Condition} */
const canUndo = (game) =>
  isPlaying(game) &&
  !game.counted &&
  !isBetweenPeople(game) &&
  game.moves.some((_, ply) => game.options.hotseat || moverAt(game, ply) === game.you);

/** @type {Condition} */
const hasToPass = (game) => isMyTurn(game) && mustPass(game);

/** @type {Condition} */
const mayPassAtWill = (game) => isPlaying(game) && game.options.free_pass && !hasToPass(game);

/** @type {Condition} */
const canAbort = (game) =>
  game.you && !isOver(game) && !isChallenged(game) && game.ply < ABORT_PLY_LIMIT;

/** @type {Condition} */
const mayOfferDraw = (game) => isPlaying(game) && isBetweenPeople(game) && !game.draw_offer;

/** @type {Condition} */
const hasOfferedDraw = (game) => isPlaying(game) && game.draw_offer === game.you;

/**
 * Whether a rematch waits to be joined. Against the CPU a rematch starts at once.
 * @type {Condition}
 */
const hasRematch = (game) => game.rematch && isBetweenPeople(game);

/** @type {Condition} */
const isOfferedDraw = (game) => isPlaying(game) && game.draw_offer && game.draw_offer !== game.you;

/**
 * @param {import('./live-game.js').LiveGame} liveGame
 * @param {HTMLInputElement} name
 * @returns {Action[]}
 */
function listActions(liveGame, name) {
  const words = text.play;
  const { requestOptions } = liveGame;
  const atPly = () => ({ ply: liveGame.shown.ply });
  const pass = () =>
    isMyTurn(liveGame.shown)
      ? liveGame.applyResponse(post('/v1/games/{id}/pass', { ...requestOptions, body: atPly() }))
      : toast(text.refusals.notYourTurn);
  const abort = () => liveGame.applyResponse(post('/v1/games/{id}/abort', requestOptions));
  const undo = () => liveGame.applyResponse(post('/v1/games/{id}/undo', requestOptions));
  const draw = (/** @type {boolean} */ agree) => () =>
    liveGame.applyResponse(
      post('/v1/games/{id}/draw', { ...requestOptions, body: { agree, ...atPly() } }),
    );
  const rematch = async () =>
    navigateTo(gameAddress((await post('/v1/games/{id}/rematch', requestOptions)).id));
  const resign = async () => {
    if (await askToConfirm(words.confirmResign, words.resign)) {
      await liveGame.applyResponse(post('/v1/games/{id}/resign', requestOptions));
    }
  };
  const join = async () => {
    await ensurePlayer(name.value);
    await post('/v1/games/{id}/join', requestOptions);
    // Redraw to reopen the event stream, which has no token if it was opened before the sign-up.
    await showView();
  };
  /** @type {(label: string, when: Condition, run: () => unknown) => Action} */
  const plain = (label, when, run) => ({ label, when, run });
  /** @type {typeof plain} */
  const primary = (label, when, run) => ({ label, when, run, isPrimary: true });
  const watchRematch = () => navigateTo(gameAddress(`${liveGame.shown.rematch}`));
  const review = () => navigateTo(reviewAddress(liveGame.shown.id));
  return [
    primary(words.join, hasFreeSeat, join),
    primary(words.accept, isChallenged, join),
    plain(words.decline, isChallenged, abort),
    primary(words.pass, hasToPass, pass),
    plain(words.pass, mayPassAtWill, pass),
    primary(words.acceptDraw, isOfferedDraw, draw(true)),
    plain(words.declineDraw, isOfferedDraw, draw(false)),
    plain(words.undo, canUndo, undo),
    plain(words.offerDraw, mayOfferDraw, draw(true)),
    plain(words.withdrawDraw, hasOfferedDraw, draw(false)),
    plain(words.abort, canAbort, abort),
    plain(words.resign, isPlaying, resign),
    primary(words.rematch, (game) => game.you && isOver(game) && !hasRematch(game), rematch),
    primary(words.joinRematch, (game) => game.you && hasRematch(game), rematch),
    plain(words.watchRematch, (game) => !game.you && game.rematch, watchRematch),
    plain(text.nav.review, (game) => isOver(game) && game.ply > 0, review),
    plain(words.newGame, isOver, () => navigateTo('#/')),
  ];
}

/** @param {import('./live-game.js').LiveGame} liveGame */
export function createActions(liveGame) {
  const name = nameInput();
  const nameField = field(text.account.optionalName, name);
  const actions = listActions(liveGame, name);
  const buttons = actions.map((it) =>
    button(it.label, it.run, { class: it.isPrimary && 'primary' }),
  );
  return {
    element: h('div', { class: 'row actions' }, nameField, buttons),
    /** @param {Api.Game} game */
    show(game) {
      nameField.hidden = !!me || !hasFreeSeat(game);
      for (const [index, { when }] of actions.entries()) buttons[index].hidden = !when(game);
    },
  };
}
