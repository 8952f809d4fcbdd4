// The lists of other people's games: the lobby, and games to watch.

import { get } from '../api/http.js';
import { h } from '../dom.js';
import { reportFailure } from '../messages.js';
import { card } from '../parts/controls.js';
import { gameList } from '../parts/game-list.js';
import { pagedList } from '../parts/paged.js';
import { text } from '../text/language.js';
import { wait } from '../wait.js';

const REFRESH_MILLIS = 4000;
const PAGE_ROWS = 20;

/** @param {import('../router.js').ViewContext} context */
export async function activity({ memory, signal }) {
  /** @type {(status: 'waiting' | 'active', whenEmpty: string) => ReturnType<typeof pagedList>} */
  const othersGames = (status, whenEmpty) =>
    pagedList(
      status,
      memory,
      (cursor) => get('/v1/games', { query: { status, limit: PAGE_ROWS, cursor }, signal }),
      (games) =>
        gameList(
          games.filter((game) => !game.you),
          whenEmpty,
        ),
    );
  const lobby = othersGames('waiting', text.home.emptyLobby);
  const live = othersGames('active', text.home.nobodyPlaying);
  const refresh = () => Promise.all([lobby.refresh(), live.refresh()]);
  const keepFresh = async () => {
    for (;;) {
      await wait(REFRESH_MILLIS, signal, 'visibilitychange');
      if (!document.hidden) await refresh();
    }
  };
  await refresh();
  keepFresh().catch(reportFailure);
  const cards = [card(text.home.lobby, lobby.element), card(text.home.live, live.element)];
  return h('div', { class: 'stack' }, cards);
}
