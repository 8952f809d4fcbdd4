// The scoreboard view. Its filters are kept in the address.

import { playerAddress, saveQueryInAddress } from '../addresses.js';
import { get } from '../api/http.js';
import { fill, h } from '../dom.js';
import { fetchKinds } from '../kinds.js';
import { reportFailure } from '../notices.js';
import { boundFields } from '../parts/controls.js';
import { paged } from '../parts/paged.js';
import { recordTable } from '../parts/records.js';
import { setTitle } from '../router.js';
import { me } from '../session.js';
import { kindName, playerName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ query, signal }) {
  const words = text.scoreboard;
  const [kind, against, sort] = ['kind', 'against', 'sort'].map((name) => query.get(name) ?? '');
  const filter = { kind, against, sort, cpus: query.has('cpus') };
  const { radios, select, checkbox } = boundFields(filter, () => {
    saveQueryInAddress({ ...filter, cpus: filter.cpus || '' });
    load().catch(reportFailure);
  });
  const order = select('sort', words.sort, [
    ['', words.byWins],
    ['rating', words.byRating],
  ]);
  const standings = h('div');
  let loads = 0;

  async function load() {
    const { kind, against, sort, cpus } = filter;
    // Sorting by rating needs a kind, because there is no rating across kinds.
    order.hidden = !kind;
    const query = {
      kind: kind || undefined,
      against: against || undefined,
      sort: (kind && sort) || undefined,
      include_cpu: cpus,
    };
    const thisLoad = ++loads;
    const table = await paged(
      (cursor) => get('/v1/scoreboard', { query: { ...query, cursor }, signal }),
      (rows) =>
        rows.length
          ? recordTable(words.player, rows.map(standing))
          : h('p', { class: 'muted' }, words.empty),
    );
    if (thisLoad === loads) fill(standings, table);
  }

  const [kinds] = await Promise.all([fetchKinds(signal), load()]);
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
    standings,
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
