// The scoreboard view. Its filters are kept in the address.

import { playerAddress, saveQueryInAddress } from '../addresses.js';
import { get } from '../api/http.js';
import { fill, h } from '../dom.js';
import { setTitle } from '../header.js';
import { fetchKinds } from '../kinds.js';
import { boundFields, field } from '../parts/controls.js';
import { pagedList } from '../parts/paged.js';
import { recordTable } from '../parts/records.js';
import { period } from '../period.js';
import { me } from '../session.js';
import { loadStylesheet } from '../stylesheet.js';
import { kindName, playerName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ query, memory, signal }) {
  const words = text.scoreboard;
  const [kind, against, sort, from, to] = ['kind', 'against', 'sort', 'from', 'to'].map(
    (name) => query.get(name) ?? '',
  );
  const filter = {
    kind,
    against,
    sort,
    from,
    to,
    cpus: query.has('cpus'),
    nobots: query.has('nobots'),
  };
  const { radios, select, checkbox } = boundFields(filter, onChange);
  const order = h('div');

  function onChange() {
    drawOrder();
    saveQueryInAddress({ ...filter, cpus: filter.cpus || '', nobots: filter.nobots || '' });
    standings.restart();
  }

  /** Sorting by rating needs a kind, because there is no rating across kinds. */
  function drawOrder() {
    const orders = {
      '': words.byWins,
      points: words.byPoints,
      ...(filter.kind && { rating: words.byRating }),
    };
    if (!Object.hasOwn(orders, filter.sort)) filter.sort = '';
    fill(order, select('sort', words.sort, Object.entries(orders)));
  }

  /** @param {'from' | 'to'} end */
  function dayField(end) {
    const input = h('input', { type: 'date', value: filter[end], max: '9999-12-31' });
    input.onchange = () => {
      filter[end] = input.value;
      onChange();
    };
    return field(words[end], input);
  }

  /** @param {string} [cursor] */
  function load(cursor) {
    const query = {
      kind: filter.kind || undefined,
      against: filter.against || undefined,
      sort: filter.sort || undefined,
      include_cpu: filter.cpus,
      include_bots: filter.nobots ? false : undefined,
      ...period(filter.from, filter.to),
      cursor,
    };
    return get('/v1/scoreboard', { query, signal });
  }

  const standings = pagedList('standings', memory, load, (rows) => {
    const remark = { rating: words.provisionalLast, points: words.aboutPoints }[filter.sort];
    return rows.length
      ? recordTable(words.player, rows.map(standing), remark, filter.sort === 'points')
      : h('p', { class: 'muted' }, filter.from || filter.to ? words.emptySeason : words.empty);
  });
  drawOrder();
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
      checkbox('nobots', words.withoutBots),
    ),
    h(
      'details',
      { open: !!(from || to) },
      h('summary', {}, words.season),
      h('div', { class: 'input-group' }, dayField('from'), dayField('to')),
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
