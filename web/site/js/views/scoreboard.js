// The scoreboard view. Its filters are kept in the address.

import { playerAddress, saveQueryInAddress } from '../addresses.js';
import { get } from '../api/http.js';
import { h } from '../dom.js';
import { setTitle } from '../header.js';
import { fetchKinds } from '../kinds.js';
import { boundFields } from '../parts/controls.js';
import { pagedList } from '../parts/paged.js';
import { recordTable } from '../parts/records.js';
import { me } from '../session.js';
import { loadStylesheet } from '../stylesheet.js';
import { kindName, playerName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ query, memory, signal }) {
  const words = text.scoreboard;
  const [kind, against, sort] = ['kind', 'against', 'sort'].map((name) => query.get(name) ?? '');
  const filter = { kind, against, sort, cpus: query.has('cpus') };
  const { radios, select, checkbox } = boundFields(filter, () => {
    saveQueryInAddress({ ...filter, cpus: filter.cpus || '' });
    order.hidden = !filter.kind;
    standings.restart();
  });
  const order = select('sort', words.sort, [
    ['', words.byWins],
    ['rating', words.byRating],
  ]);
  // Sorting by rating needs a kind, because there is no rating across kinds.
  order.hidden = !kind;
  const isByRating = () => !!filter.kind && filter.sort === 'rating';

  /** @param {string} [cursor] */
  function load(cursor) {
    const query = {
      kind: filter.kind || undefined,
      against: filter.against || undefined,
      sort: isByRating() ? 'rating' : undefined,
      include_cpu: filter.cpus,
      cursor,
    };
    return get('/v1/scoreboard', { query, signal });
  }

  const standings = pagedList('standings', memory, load, (rows) =>
    rows.length
      ? recordTable(words.player, rows.map(standing), isByRating() && words.provisionalLast)
      : h('p', { class: 'muted' }, words.empty),
  );
  // Results and names change while the tab is in the background.
  addEventListener('visibilitychange', () => document.hidden || standings.refresh(), { signal });
  const [kinds] = await Promise.all([
    fetchKinds(signal),
    standings.refresh(),
    loadStylesheet('web/css/tables.css'),
  ]);
  /** @type {[string, string][]} */
  const kindChoices = kinds.map(({ kind }) => [kind, kindName(kind)]);
  setTitle(text.nav.scoreboard);
  return h(
    'section',
    { class: 'card stack medium' },
    h('h1', {}, text.nav.scoreboard),
    radios('kind', text.start.game, [['', words.allKinds], ...kindChoices]),
    h(
      'div',
      { class: 'row filters' },
      select('against', words.against, Object.entries(words.opponents)),
      order,
      checkbox('cpus', words.withCpus),
    ),
    standings.element,
  );
}

/** @param {Api.Record & {rank: number, name: string}} row */
const standing = (row) => ({
  label: [
    h('span', { class: 'rank' }, row.rank),
    h('a', { href: playerAddress(row.name) }, playerName(row.name)),
  ],
  record: row,
  isMine: row.name === me?.name,
});
