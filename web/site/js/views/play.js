// The play view: one game, live, for its players and for spectators.

import { get, post } from '../api/http.js';
import { loadBoard } from '../boards/board.js';
import { fill, h } from '../dom.js';
import { isMyTurn, isOver, mustPass } from '../game.js';
import { moduleOf } from '../kinds.js';
import { announce, reportFailure, toast } from '../notices.js';
import { copyField } from '../parts/controls.js';
import { createActions } from '../play/actions.js';
import { gameHeading } from '../play/heading.js';
import { LiveGame } from '../play/live-game.js';
import { createMoveList } from '../play/moves.js';
import { createSeats } from '../play/seats.js';
import { counts, details, headline, lastMove, whyNoMove } from '../play/status.js';
import { setTitle } from '../router.js';
import { kindName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ subject: id, signal }) {
  const game = await get('/v1/games/{id}', { path: { id }, signal });
  const createBoard = await loadBoard(game.kind);
  signal.throwIfAborted();
  const liveGame = new LiveGame(game, update, signal);
  const board = createBoard(game, play);
  const [seats, actions, moves] = [createSeats(signal), createActions(liveGame), createMoveList()];
  const status = h('div', { class: 'status' });
  const link = h('div');
  const panel = h(
    'div',
    { class: 'card stack panel' },
    status,
    actions.element,
    link,
    moves.element,
  );
  const element = h(
    'div',
    { class: 'game-view' },
    gameHeading(game, kindName(game.kind)),
    seats.element,
    board.element,
    panel,
  );
  /** The game's version when a move was last sent. Stops a second move from the same position. */
  let movedAtVersion = 0;

  /** @param {string} move */
  function play(move) {
    const { shown } = liveGame;
    if (movedAtVersion === shown.version) return;
    const refusal =
      whyNoMove(shown) ?? (shown.legal_moves.includes(move) ? '' : whyIllegal(move, shown));
    toast(refusal);
    if (refusal) return;
    movedAtVersion = shown.version;
    const request = post('/v1/games/{id}/moves', {
      ...liveGame.requestOptions,
      body: { move, ply: shown.ply },
    });
    liveGame.applyResponse(request).catch((error) => {
      movedAtVersion = 0;
      reportFailure(error);
    });
  }

  /** @param {Api.Game} game @param {Api.Game} [before] */
  function draw(game, before) {
    for (const part of [board, seats, actions]) part.show(game);
    moves.show(game.moves, game.ply - 1);
    element.dataset.status = game.status;
    const move = !isOver(game) && lastMove(game);
    fill(
      status,
      h('h2', {}, headline(game)),
      move && h('p', { class: game.moves.at(-1) === 'pass' && 'highlight' }, move),
      details(game, before).map((sentence) =>
        h('p', { class: game.draw_offer && 'highlight' }, sentence),
      ),
    );
    const isInviting = game.status === 'waiting' && game.you !== null && game.options.open;
    panel.classList.toggle('inviting', isInviting);
    const label = isInviting ? text.play.inviteLink : text.play.watchLink;
    if (game.status !== before?.status)
      fill(link, !isOver(game) && copyField(label, location.href));
    setTitle(`${headline(game)} · ${kindName(game.kind)}`);
  }

  /** @param {Api.Game} game @param {Api.Game} before */
  function update(game, before) {
    const focused = document.activeElement;
    draw(game, before);
    const moveSentences = game.ply > before.ply ? [lastMove(game), ...counts(game)] : [];
    announce(
      [...moveSentences, `${headline(game)}${text.fullStop}`, ...details(game, before)].join(' '),
    );
    // Focus the Pass button when passing is forced, and move the focus off a control now hidden.
    if (isMyTurn(game) && mustPass(game) && game.ply !== before.ply) focusFirst(actions.element);
    else if (focused?.closest('[hidden]'))
      focusFirst(isOver(game) ? actions.element : board.element);
  }

  draw(game);
  return element;
}

/** @param {string} move @param {Api.Game} game */
const whyIllegal = (move, game) =>
  moduleOf(game.kind).whyIllegal?.(move, game) ?? text.refusals.illegal;

/** Focuses the first visible button of `part`. @param {Element} part */
function focusFirst(part) {
  const buttons = [...part.querySelectorAll('button')];
  buttons.find((button) => button.tabIndex === 0 && !button.closest('[hidden]'))?.focus();
}
