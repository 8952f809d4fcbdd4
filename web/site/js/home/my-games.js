// The player's own games, kept up to date. One that has ended stays until the player has seen it.

import { get } from '../api/http.js';
import { isChallenged, isMyTurn, isOver } from '../game.js';
import { currentGames, inbox, learn } from '../live/inbox.js';
import { card } from '../parts/controls.js';
import { gameList } from '../parts/game-list.js';
import { pagedList, pageOf } from '../parts/paged.js';
import { text } from '../text/language.js';

const PAGE_ROWS = 5;

/** Challenges come first, then games in which the player is to move. @param {Api.Game} game */
const urgency = (game) => [isOver(game), isMyTurn(game), isChallenged(game)].lastIndexOf(true);

/** @param {string} player @param {import('../router.js').ViewContext} context */
export async function myGames(player, { memory, signal }) {
  // The stream brings these too, but only after the view is drawn, and would push the form down.
  const query = { player, status: 'waiting,active', limit: PAGE_ROWS + 1 };
  const first = await get('/v1/games', { query, signal }).catch(() => null);
  first?.items.forEach(learn);
  const ordered = () => currentGames().sort((a, b) => urgency(b) - urgency(a));
  const list = pagedList(
    'mine',
    memory,
    async (cursor) => pageOf(ordered(), PAGE_ROWS, cursor),
    (games) => gameList(games, ''),
  );
  const element = card(text.home.yourGames, list.element);
  element.classList.add('my-games');
  const draw = async () => {
    await list.refresh();
    element.hidden = currentGames().length === 0;
  };
  inbox.addEventListener('change', draw, { signal });
  await draw();
  return element;
}
