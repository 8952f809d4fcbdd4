// The buttons beside a board. Each is there only while it would work.

import { gameAddress, go, reviewAddress } from '../addresses.js';
import { post } from '../api/http.js';
import { h } from '../dom.js';
import { isBetweenPeople, isChallenged, isMyTurn, isOver, moverAt, mustPass } from '../game.js';
import { button, field } from '../parts/controls.js';
import { ask } from '../parts/dialog.js';
import { showView } from '../router.js';
import { me } from '../session.js';
import { ensurePlayer, nameInput } from '../sign-up.js';
import { text } from '../text/language.js';

/** Until both sides have moved, a game can be called off without a result. */
const PLIES_TO_COMMIT = 2;

/** @typedef {(game: Api.Game) => unknown} Test */
/** @typedef {{label: string, when: Test, run: () => unknown, isPrimary?: boolean}} Action */

/** @type {Test} */
const isPlaying = (game) => game.you && game.status === 'active';

/** @type {Test} */
const hasFreeSeat = (game) => game.status === 'waiting' && !game.you && game.options.open;

/** @type {Test} */
const canUndo = (game) =>
  isMyTurn(game) &&
  !game.counted &&
  !isBetweenPeople(game) &&
  game.moves.some((_, ply) => game.options.hotseat || moverAt(game, ply) === game.you);

/** @type {Test} */
const isOfferedDraw = (game) => isPlaying(game) && game.draw_offer && game.draw_offer !== game.you;

/** @param {import('./table.js').Table} table @param {HTMLInputElement} name @returns {Action[]} */
function actionsAt(table, name) {
  const words = text.play;
  const { target } = table;
  const atPly = () => ({ ply: table.shown.ply });
  const pass = () => table.settle(post('/v1/games/{id}/pass', { ...target, body: atPly() }));
  const abort = () => table.settle(post('/v1/games/{id}/abort', target));
  const undo = () => table.settle(post('/v1/games/{id}/undo', target));
  const draw = (/** @type {boolean} */ agree) => () =>
    table.settle(post('/v1/games/{id}/draw', { ...target, body: { agree, ...atPly() } }));
  const rematch = async () => go(gameAddress((await post('/v1/games/{id}/rematch', target)).id));
  const resign = async () => {
    if (await ask(words.confirmResign, words.resign)) {
      await table.settle(post('/v1/games/{id}/resign', target));
    }
  };
  const join = async () => {
    await ensurePlayer(name.value);
    await post('/v1/games/{id}/join', target);
    // The stream may be a stranger's, opened before the sign-up.
    await showView();
  };
  /** @type {(label: string, when: Test, run: () => unknown) => Action} */
  const plain = (label, when, run) => ({ label, when, run });
  /** @type {typeof plain} */
  const primary = (label, when, run) => ({ label, when, run, isPrimary: true });
  const hasRematch = (/** @type {Api.Game} */ game) => game.rematch && isBetweenPeople(game);
  return [
    primary(words.join, hasFreeSeat, join),
    primary(words.accept, isChallenged, join),
    plain(words.decline, isChallenged, abort),
    primary(words.pass, (game) => isMyTurn(game) && mustPass(game), pass),
    plain(
      words.pass,
      (game) => isMyTurn(game) && !mustPass(game) && game.legal_moves.includes('pass'),
      pass,
    ),
    primary(words.acceptDraw, isOfferedDraw, draw(true)),
    plain(words.declineDraw, isOfferedDraw, draw(false)),
    plain(words.undo, canUndo, undo),
    plain(
      words.offerDraw,
      (game) => isPlaying(game) && isBetweenPeople(game) && !game.draw_offer,
      draw(true),
    ),
    plain(
      words.withdrawDraw,
      (game) => isPlaying(game) && game.draw_offer === game.you,
      draw(false),
    ),
    plain(
      words.abort,
      (game) => game.you && !isOver(game) && !isChallenged(game) && game.ply < PLIES_TO_COMMIT,
      abort,
    ),
    plain(words.resign, (game) => isPlaying(game) && game.ply >= PLIES_TO_COMMIT, resign),
    primary(words.rematch, (game) => game.you && isOver(game) && !hasRematch(game), rematch),
    primary(words.joinRematch, (game) => game.you && hasRematch(game), rematch),
    plain(
      words.watchRematch,
      (game) => !game.you && game.rematch,
      () => go(gameAddress(`${table.shown.rematch}`)),
    ),
    plain(
      text.nav.review,
      (game) => isOver(game) && game.ply > 0,
      () => go(reviewAddress(table.shown.id)),
    ),
    plain(words.newGame, isOver, () => go('#/')),
  ];
}

/** @param {import('./table.js').Table} table */
export function createActions(table) {
  const name = nameInput();
  const nameField = field(text.account.optionalName, name);
  const actions = actionsAt(table, name);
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
