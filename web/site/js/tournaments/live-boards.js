// Small boards that follow a tournament's games. Only those near the screen are followed, so a
// round of any size fits the one stream.

import { gameAddress } from '../addresses.js';
import { loadBoard } from '../boards/board.js';
import { fill, h } from '../dom.js';
import { isOver } from '../game.js';
import { moduleOf } from '../kinds.js';
import { watchGame } from '../live/feed.js';
import { button } from '../parts/controls.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { boardNumber, remarkOn, shareOf, sideMark } from './describe.js';
import { keyedRows, redraw } from './redraw.js';
import { askForResult, sendResult } from './result-dialog.js';
import { isArena, isDirecting, legKey } from './tournament.js';

/** @typedef {import('./tournament.js').Leg} Leg */
/** @typedef {import('./live-tournament.js').LiveTournament} LiveTournament */

const NEAR_THE_SCREEN = { rootMargin: '50% 0px' };

/** @param {LiveTournament} live */
export function createLiveBoards(live) {
  const element = h('ol', { class: 'tiles' });
  /** @type {Games.CreateBoard} */
  let createBoard;
  const keyOf = (/** @type {Leg} */ leg) => `${leg.game} ${legKey(leg)}`;
  const showTiles = keyedRows(
    element,
    keyOf,
    (leg, signal) => createTile(live, leg, createBoard, signal),
    live.signal,
  );
  return {
    element,
    /** @param {Leg[]} legs */
    async show(legs) {
      createBoard = await loadBoard(live.tournament.kind);
      live.signal.throwIfAborted();
      showTiles(legs);
    },
  };
}

/**
 * @param {LiveTournament} live
 * @param {Leg} leg
 * @param {Games.CreateBoard} createBoard
 * @param {AbortSignal} signal
 */
function createTile(live, leg, createBoard, signal) {
  const words = text.tournament;
  const { kind } = live.tournament;
  const [top, bottom, foot] = [h('p'), h('p'), h('p', { class: 'row note' })];
  const picture = h('div', { class: 'picture', inert: true });
  const href = leg.game && gameAddress(leg.game);
  const element = h('li', {}, h(href ? 'a' : 'div', { href }, top, picture, bottom), foot);
  /** @type {Api.Game | undefined} */
  let game;
  /** @type {Games.Board | undefined} */
  let board;

  /** @param {Api.Game} latest */
  function onGame(latest) {
    if (game && game.version >= latest.version) return;
    game = latest;
    if (!board) {
      board = createBoard(game);
      fill(picture, board.element);
    }
    board.show(game);
    show(leg);
  }

  /** @param {HTMLElement} line @param {Api.Seat} seat */
  function drawSide(line, seat) {
    const count = game && moduleOf(kind).count?.(game.state, seat).value;
    const name = h(leg.outcome === seat ? 'strong' : 'span', {}, playerName(leg[seat]));
    line.classList.toggle('on-turn', game?.turn === seat);
    const share = h('span', { class: 'share' }, leg.outcome ? shareOf(leg, seat) : count);
    redraw(line, sideMark(kind, seat), name, share);
  }

  const decide = () =>
    askForResult(live, leg, async (report) => {
      await sendResult(live, leg, report);
      await live.refresh();
    });

  /** @param {Leg} latest */
  function show(latest) {
    leg = latest;
    const { tournament } = live;
    drawSide(top, 'first');
    drawSide(bottom, 'second');
    element.classList.toggle('over', !!leg.outcome);
    if (!leg.game) redraw(picture, leg.outcome ? words.notPlayed : words.toCome);
    const place = !isArena(tournament) && words.board(boardNumber(leg));
    const state = remarkOn(tournament, leg) || (leg.outcome && words.over);
    const label = leg.outcome ? text.directing.correct : text.directing.decide;
    redraw(
      foot,
      h('span', {}, [place, state].filter(Boolean).join(' · ')),
      isDirecting(tournament) &&
        button(label, decide, { class: 'link', id: `decide-${leg.round}-${boardNumber(leg)}` }),
    );
  }

  const { game: id } = leg;
  if (id)
    whileNear(element, (near) => (game && isOver(game)) || watchGame(id, onGame, near), signal);
  return { element, show };
}

/**
 * Calls `start` whenever `element` comes near the screen, with a signal that aborts when it leaves.
 * @param {Element} element
 * @param {(signal: AbortSignal) => unknown} start
 * @param {AbortSignal} signal
 */
function whileNear(element, start, signal) {
  let stay = new AbortController();
  const observer = new IntersectionObserver((entries) => {
    stay.abort();
    stay = new AbortController();
    if (entries.at(-1)?.isIntersecting) start(stay.signal);
  }, NEAR_THE_SCREEN);
  observer.observe(element);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    stay.abort();
  });
}
