// The play view: one game, live, for its players and for spectators.

import { gameAddress } from '../addresses.js';
import { connection, isConnectionLost } from '../api/connection.js';
import { get } from '../api/http.js';
import { loadBoard } from '../boards/board.js';
import { fill, h } from '../dom.js';
import { isBetweenPeople, isMyTurn, isOver, mustPass } from '../game.js';
import { setTitle } from '../header.js';
import { fetchKind, moduleOf } from '../kinds.js';
import { fateOfOffer } from '../live/draws.js';
import { letterFor, outbox } from '../live/outbox.js';
import { describeLetter } from '../live/topics.js';
import { announce, toast } from '../messages.js';
import { copyField } from '../parts/copy-field.js';
import { createActionBar } from '../play/action-bar.js';
import { gameHeading } from '../play/heading.js';
import { gameLayout } from '../play/layout.js';
import { LiveGame } from '../play/live-game.js';
import { createMoveList } from '../play/moves.js';
import { createOffers } from '../play/offers.js';
import { createOpeningName } from '../play/opening.js';
import { createSeats } from '../play/seats.js';
import {
  counts,
  details,
  drawNews,
  headline,
  lastMove,
  rematchNews,
  whyNoMove,
} from '../play/status.js';
import { kindName, moveName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ subject: id, signal }) {
  const game = await get('/v1/games/{id}', { path: { id }, signal });
  const [createBoard, createHints] = await Promise.all([
    loadBoard(game.kind),
    loadHints(game, signal),
  ]);
  const note =
    game.tournament &&
    (await (
      await import('../tournaments/in-game.js')
    ).createTournamentNote(game.tournament, signal));
  signal.throwIfAborted();
  const live = new LiveGame(game, update, signal);
  const board = createBoard(game, play);
  const hints = createHints?.(live, drawStatus);
  const actions = createActionBar(live, hints?.action);
  const [seats, opening, moves] = [createSeats(signal), createOpeningName(), createMoveList()];
  const offers = createOffers();
  const status = h('div', { class: 'status' });
  const address = new URL(gameAddress(id), location.href).href;
  const invitation = copyField(text.play.inviteLink, address);
  const watchLink = copyField(text.play.watchLink, address);
  const element = gameLayout(
    {
      heading: gameHeading(game, kindName(game.kind)),
      seats: seats.element,
      board: board.element,
      now: [status, invitation, actions.element],
    },
    [offers.element, opening.element, moves.element, watchLink],
  );
  /** What the opponent did with the last offer of a draw. @type {ReturnType<typeof fateOfOffer>} */
  let fate = null;

  /** @param {string} move */
  function play(move) {
    const { shown, pendingMove } = live;
    if (pendingMove) return;
    const refusal =
      whyNoMove(shown) ?? (shown.legal_moves.includes(move) ? '' : whyIllegal(move, shown));
    toast(refusal);
    if (!refusal) live.play(move);
  }

  /** The one thing that needs the viewer's attention most, if any. */
  function news() {
    const letter = letterFor(id);
    const isStuck = letter && (letter.refusal || (live.pendingMove && isConnectionLost()));
    if (isStuck) return describeLetter(letter);
    return isOver(live.shown) ? rematchNews(live.rematch) : drawNews(live.shown, fate);
  }

  function drawStatus() {
    const { shown, pendingMove } = live;
    const latest = pendingMove ? text.play.sending(moveName(pendingMove)) : lastMove(shown);
    const hint = pendingMove ? undefined : hints?.current();
    const highlight =
      news() || hint?.sentence || (shown.turn && shown.moves.at(-1) === 'pass' && latest);
    const plain = shown.turn ? !highlight && latest : details(shown).join(' ');
    fill(
      status,
      h('h2', {}, headline(shown)),
      !!plain && h('p', {}, plain),
      !!highlight && h('p', { class: 'highlight' }, highlight),
      note?.element,
    );
    board.show(shown, { pending: pendingMove, suggested: hint?.move });
    actions.show();
  }

  function draw() {
    const { shown } = live;
    drawStatus();
    seats.show(shown);
    offers.show(shown);
    note?.show(shown);
    opening.show(shown.opening);
    moves.show(shown, shown.ply - 1);
    element.dataset.status = shown.status;
    invitation.hidden = !(shown.status === 'waiting' && shown.you && shown.options.open);
    watchLink.hidden = isOver(shown) || !invitation.hidden;
    setTitle(`${headline(shown)} · ${kindName(shown.kind)}`);
  }

  /** @param {Api.Game} before */
  function update(before) {
    const { shown } = live;
    const focused = document.activeElement;
    if (shown !== before) fate = fateOfOffer(shown, before);
    if (shown.ply !== before.ply) actions.clearFailure();
    draw();
    const moveSentences = shown.ply > before.ply ? [lastMove(shown), ...counts(shown)] : [];
    const sentences = [
      ...moveSentences,
      headline(shown) + text.fullStop,
      ...details(shown),
      news(),
    ];
    announce(sentences.filter(Boolean).join(' '));
    // Focus the Pass button when passing is forced, and replace a focus that has been lost.
    const isForced = isMyTurn(shown) && mustPass(shown) && shown.ply !== before.ply;
    const isFocusLost = focused && (!focused.isConnected || focused.closest('[hidden]'));
    if (isForced) focusFirst(actions.element, '.primary');
    else if (isFocusLost) focusFirst(isOver(shown) ? actions.element : board.element);
  }

  for (const source of [outbox, connection]) {
    const onChange = () => {
      drawStatus();
      if (letterFor(id) && news()) announce(`${news()}`);
    };
    source.addEventListener('change', onChange, { signal });
  }
  draw();
  return element;
}

/** The code for hints, if the viewer can have them. @param {Api.Game} game @param {AbortSignal} signal */
async function loadHints(game, signal) {
  if (!game.you || game.counted || game.tournament || isBetweenPeople(game)) return;
  if (!(await fetchKind(game.kind, signal))?.has_analysis) return;
  return (await import('../play/hint.js')).createHints;
}

/** @param {string} move @param {Api.Game} game */
const whyIllegal = (move, game) =>
  moduleOf(game.kind).whyIllegal?.(move, game) ?? text.refusals.illegal;

/** Focuses the first visible button of `part` that matches. @param {Element} part */
function focusFirst(part, selector = '*') {
  const buttons = [...part.querySelectorAll('button')].filter((it) => it.matches(selector));
  buttons.find((button) => button.tabIndex === 0 && !button.closest('[hidden]'))?.focus();
}
