// What the view of a game adds if the game belongs to a tournament.

import { navigateTo, tournamentAddress } from '../addresses.js';
import { get, serverNow } from '../api/http.js';
import { fill, h } from '../dom.js';
import { isAwaitingArrival, isMyTurn, isOver, moverAt } from '../game.js';
import { button } from '../parts/controls.js';
import { loadWords, text } from '../text/language.js';
import { countdown, runCountdowns } from './countdown.js';
import { isUserBusy } from './redraw.js';
import { isArena } from './tournament.js';

/** How long a player sees the end of their game before the standings. */
const LINGER_MILLIS = 10_000;

/** A link to a game's tournament, with its round and board. @param {Api.Schema<'Placement'>} placement */
export async function placementLink({ id, round, board }) {
  const [tournament] = await Promise.all([
    get('/v1/tournaments/{id}', { path: { id } }),
    loadWords('placement'),
  ]);
  const place = !isArena(tournament) && text.placement.place(round, board);
  const href = tournamentAddress(id, place ? `?tab=round&round=${round}` : '');
  return [h('a', { href }, tournament.name), place && ` · ${place}`];
}

/**
 * A line of the status: the time for a first move, and afterwards the way back to the standings.
 * @param {Api.Schema<'Placement'>} placement
 * @param {AbortSignal} signal
 */
export async function createTournamentNote({ id }, signal) {
  await loadWords('placement');
  signal.throwIfAborted();
  const words = text.placement;
  const element = h('p', { hidden: true });
  const tick = runCountdowns(element, signal);
  let wasPlaying = false;
  let leaving = 0;

  function stay() {
    clearTimeout(leaving);
    element.hidden = true;
  }

  /** @param {Api.Game} game */
  function content(game) {
    const { you, turn, deadline } = game;
    if (isAwaitingArrival(game) && deadline) {
      const [before, after] = turn === you ? words.yourFirstMove : words.theirFirstMove;
      return [before, h('strong', {}, countdown(deadline)), after];
    }
    if (game.abort_reason === 'no_first_move' && moverAt(game, game.ply) === you) {
      return [words.withdrawn];
    }
    if (!isOver(game) || !wasPlaying) return [];
    const leave = () => isUserBusy() || navigateTo(tournamentAddress(id, '?tab=standings'));
    leaving = setTimeout(leave, LINGER_MILLIS);
    const until = new Date(serverNow() + LINGER_MILLIS).toJSON();
    return [
      words.leaving,
      countdown(until),
      ' ',
      button(words.stay, stay, { id: 'stay', class: 'link' }),
    ];
  }

  signal.addEventListener('abort', stay);
  return {
    element,
    /** @param {Api.Game} game */
    show(game) {
      if (leaving) return;
      const parts = content(game);
      wasPlaying = !!game.you && !isOver(game);
      element.classList.toggle('highlight', isAwaitingArrival(game) && isMyTurn(game));
      element.hidden = parts.length === 0;
      fill(element, parts);
      tick();
    },
  };
}
