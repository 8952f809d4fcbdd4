// An arena's games: those that go on, or once it is over its last ones.

import { get } from '../api/http.js';
import { h } from '../dom.js';
import { button } from '../parts/controls.js';
import { text } from '../text/language.js';
import { createLiveBoards } from './live-boards.js';
import { redraw } from './redraw.js';

const PAGE_GAMES = 24;
/** The most that the server lists at once. */
const MOST_GAMES = 200;

/** @param {import('./live-tournament.js').LiveTournament} live */
export function createArenaGames(live) {
  const boards = createLiveBoards(live);
  const [title, foot] = [h('h2'), h('div', { class: 'stack list-footer' })];
  let limit = PAGE_GAMES;

  function showMore() {
    limit = Math.min(limit + PAGE_GAMES, MOST_GAMES);
    return live.redraw();
  }

  async function show() {
    const words = text.tournament;
    const isOver = live.tournament.status === 'finished';
    const query = { tournament: live.tournament.id, status: isOver ? 'finished' : 'active', limit };
    const { items, next } = await get('/v1/games', { query, signal: live.signal });
    redraw(title, isOver ? words.lastGames : text.home.live);
    await boards.show(items.flatMap(legOf));
    redraw(
      foot,
      items.length === 0 && h('p', { class: 'muted' }, words.noGames),
      !!next && limit < MOST_GAMES && button(text.more, showMore, { id: 'more' }),
    );
  }
  return { element: h('section', { class: 'stack' }, title, boards.element, foot), show };
}

/** @param {Api.Game} game @returns {import('./tournament.js').Leg[]} */
function legOf({ id, tournament, seats: { first, second }, result }) {
  if (!tournament || !first || !second) return [];
  const { round, board } = tournament;
  const verdict = { outcome: result && (result.winner ?? 'draw'), score: result?.score ?? null };
  return [{ round, board, leg: 1, legs: 1, first, second, game: id, source: null, ...verdict }];
}
