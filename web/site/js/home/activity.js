// The lists beside the form for a new game: your games, the lobby, and games to watch.

import { get } from '../api/http.js';
import { subscribe } from '../api/stream.js';
import { fill, h } from '../dom.js';
import { isChallenged, isMyTurn, isOver } from '../game.js';
import { reportFailure } from '../notices.js';
import { card } from '../parts/controls.js';
import { gameList } from '../parts/game-list.js';
import { me } from '../session.js';
import { text } from '../text/language.js';
import { wait } from '../wait.js';

const REFRESH_MILLIS = 4000;
const LOBBY_ROWS = 20;
const WATCH_ROWS = 5;

/** @param {AbortSignal} signal */
export function activity(signal) {
  const [lobby, live] = [h('div'), h('div')];
  const refresh = async () => {
    for (;;) {
      await Promise.all([
        loadList(lobby, 'waiting', LOBBY_ROWS, text.home.emptyLobby, signal),
        loadList(live, 'active', WATCH_ROWS, text.home.nobodyPlaying, signal),
      ]).catch(reportFailure);
      do await wait(REFRESH_MILLIS, signal, 'visibilitychange');
      while (document.hidden);
    }
  };
  refresh().catch(reportFailure);
  const cards = [me && myGames(signal), card(text.home.lobby, lobby), card(text.home.live, live)];
  return h('div', { class: 'stack' }, cards);
}

/**
 * Fills `element` with other people's games that have `status`.
 * @param {Element} element
 * @param {string} status
 * @param {number} rows
 * @param {string} whenEmpty
 * @param {AbortSignal} signal
 */
async function loadList(element, status, rows, whenEmpty, signal) {
  const { items } = await get('/v1/games', { query: { status, limit: LOBBY_ROWS }, signal });
  const games = items.filter((game) => !game.you).slice(0, rows);
  const drawn = gameList(games, whenEmpty);
  // An unchanged list is not replaced, which would disturb a click or a screen reader.
  if (!drawn.isEqualNode(element.firstChild)) fill(element, drawn);
}

/**
 * The player's unfinished games, kept up to date. Games that need the player come first.
 * @param {AbortSignal} signal
 */
function myGames(signal) {
  /** @type {Map<string, Api.Game>} */
  const games = new Map();
  const element = h('div');
  const urgency = (/** @type {Api.Game} */ game) => Number(isMyTurn(game) || isChallenged(game));
  const draw = () => {
    const ordered = [...games.values()].sort(
      (a, b) => urgency(b) - urgency(a) || b.updated_at.localeCompare(a.updated_at),
    );
    fill(element, gameList(ordered, text.home.noGames, me?.name));
  };
  const update = (/** @type {Api.Game} */ game) => {
    if (games.get(game.id)?.version === game.version) return;
    if (isOver(game)) games.delete(game.id);
    else games.set(game.id, game);
    draw();
  };
  draw();
  subscribe('/v1/me/events', update, signal).catch(reportFailure);
  return card(text.home.yourGames, element);
}
