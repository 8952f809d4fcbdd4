// The games that the player has imported, with a search. Its terms are kept in the address.

import { reviewAddress, saveQueryInAddress } from '../addresses.js';
import { get } from '../api/http.js';
import { h } from '../dom.js';
import { card, field, form } from '../parts/controls.js';
import { gameList } from '../parts/game-list.js';
import { pagedList } from '../parts/paged.js';
import { period } from '../period.js';
import { date } from '../text/describe.js';
import { text } from '../text/language.js';

const PAGE_ROWS = 20;

/** @param {string} player @param {import('../router.js').ViewContext} context */
export function createLibrary(player, { query, memory, signal }) {
  const words = text.imports;
  /** @type {(name: string, type: string) => HTMLInputElement} */
  const input = (name, type) => h('input', { name, type, value: query.get(name), maxlength: 100 });
  const inputs = [input('search', 'search'), input('from', 'date'), input('to', 'date')];
  const read = () => Object.fromEntries(inputs.map(({ name, value }) => [name, value.trim()]));
  let terms = read();

  /** @param {string} [cursor] */
  function load(cursor) {
    const filter = { search: terms.search || undefined, ...period(terms.from, terms.to) };
    const query = { ...filter, player, imported: true, limit: PAGE_ROWS, cursor };
    return get('/v1/games', { query, signal });
  }

  const remark = (/** @type {Api.Game} */ game) => words.importedOn(date(game.created_at));
  const list = pagedList('library', memory, load, (games) => {
    element.hidden = games.length === 0 && !Object.values(terms).some(Boolean);
    return gameList(games, words.noMatch, { address: reviewAddress, remark });
  });
  const search = () => {
    terms = read();
    saveQueryInAddress(terms);
    list.restart();
  };
  const [name, from, to] = inputs;
  const fields = [
    h('div', { class: 'input-group' }, field(words.from, from), field(words.to, to)),
    h('div', { class: 'input-group' }, field(words.searchFor, name), h('button', {}, words.search)),
  ];
  const element = card(words.earlier, form(search, fields), list.element);
  return { element, refresh: list.refresh };
}
