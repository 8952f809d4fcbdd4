// Recording games from real boards, and voiding games.

import { get } from '../api/http.js';
import { fetchKinds } from '../kinds.js';
import { button, card } from '../parts/controls.js';
import { gameList } from '../parts/game-list.js';
import { pagedList } from '../parts/paged.js';
import { text } from '../text/language.js';
import { resultForm } from './result-form.js';
import { loadMemberField } from './roster.js';
import { askToVoid } from './void.js';

const PAGE_ROWS = 10;

/** @param {import('../router.js').ViewContext} context */
export async function resultsSection(context) {
  const { memory, signal } = context;
  const words = text.results;
  memory.filter ??= { player: '' };
  const list = pagedList(
    'finished',
    memory,
    (cursor) => {
      const filter = {
        status: 'finished',
        imported: false,
        player: memory.filter.player || undefined,
      };
      return get('/v1/games', { query: { ...filter, limit: PAGE_ROWS, cursor }, signal });
    },
    draw,
  );

  /** @param {Api.Game[]} games @returns {Node} */
  function draw(games) {
    // An admin's own games are listed like everyone else's.
    const element = gameList(
      games.map((game) => ({ ...game, you: null })),
      words.noGames,
    );
    for (const [index, game] of games.entries()) {
      async function voidGame() {
        if (!(await askToVoid(game))) return;
        await list.refresh();
        list.element.focus({ preventScroll: true });
      }
      if (game.counted) element.children[index].append(button(text.voiding.void, voidGame));
    }
    element.classList.add('with-buttons');
    return element;
  }

  const [kinds, memberField] = await Promise.all([
    fetchKinds(signal),
    loadMemberField(signal),
    list.refresh(),
  ]);
  const whose = memberField(
    memory.filter,
    'player',
    { label: words.whose, nobody: words.everyone },
    list.restart,
  );
  return [
    card(words.record, resultForm(kinds, memberField, context, list.refresh)),
    card(words.finished, whose, list.element),
  ];
}
