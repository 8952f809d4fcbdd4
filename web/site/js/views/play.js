// One game, for its players and for anyone who watches.

import { get, post } from '../api/http.js';
import { BOARDS } from '../boards/board.js';
import { fill, h } from '../dom.js';
import { isMyTurn, isOver, mustPass } from '../game.js';
import { announce, report, toast } from '../notices.js';
import { copyable } from '../parts/controls.js';
import { createActions } from '../play/actions.js';
import { gameHeading } from '../play/heading.js';
import { createMoveList } from '../play/moves.js';
import { createSeats } from '../play/seats.js';
import { counts, details, headline, lastMove, whyNoMove } from '../play/status.js';
import { Table } from '../play/table.js';
import { setTitle } from '../router.js';
import { kindName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').Visit} visit */
export async function render({ subject: id, signal }) {
  const game = await get('/v1/games/{id}', { path: { id }, signal });
  const table = new Table(game, update, signal);
  const board = BOARDS[game.state.kind](play);
  const [seats, actions, moves] = [createSeats(signal), createActions(table), createMoveList()];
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
    { class: 'table' },
    gameHeading(game, kindName(game.kind)),
    seats.element,
    board.element,
    panel,
  );
  /** The version in which a move is on its way. */
  let movedIn = 0;

  /** @param {string} move */
  function play(move) {
    const { shown } = table;
    if (movedIn === shown.version) return;
    const objection =
      whyNoMove(shown) ?? (shown.legal_moves.includes(move) ? '' : board.whyNot(move));
    toast(objection);
    if (objection) return;
    movedIn = shown.version;
    const request = post('/v1/games/{id}/moves', {
      ...table.target,
      body: { move, ply: shown.ply },
    });
    table.settle(request).catch((error) => {
      movedIn = 0;
      report(error);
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
      move && h('p', { class: game.moves.at(-1) === 'pass' && 'news' }, move),
      details(game, before).map((sentence) =>
        h('p', { class: game.draw_offer && 'news' }, sentence),
      ),
    );
    const isInviting = game.status === 'waiting' && game.you !== null && game.options.open;
    panel.classList.toggle('inviting', isInviting);
    const label = isInviting ? text.play.inviteLink : text.play.watchLink;
    if (game.status !== before?.status) fill(link, !isOver(game) && copyable(label, location.href));
    setTitle(`${headline(game)} · ${kindName(game.kind)}`);
  }

  /** @param {Api.Game} game @param {Api.Game} before */
  function update(game, before) {
    const focused = document.activeElement;
    draw(game, before);
    const news = game.ply > before.ply ? [lastMove(game), ...counts(game)] : [];
    announce([...news, `${headline(game)}${text.fullStop}`, ...details(game, before)].join(' '));
    // The focus goes to the only move there is, and does not vanish with what held it.
    if (isMyTurn(game) && mustPass(game) && game.ply !== before.ply) focusFirst(actions.element);
    else if (focused?.closest('[hidden]'))
      focusFirst(isOver(game) ? actions.element : board.element);
  }

  draw(game);
  return element;
}

/** @param {Element} part */
function focusFirst(part) {
  const buttons = [...part.querySelectorAll('button')];
  buttons.find((button) => button.tabIndex === 0 && !button.closest('[hidden]'))?.focus();
}
