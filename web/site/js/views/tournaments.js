// The lists of tournaments: the player's own, and all by their status.

import { tournamentAddress } from '../addresses.js';
import { get } from '../api/http.js';
import { h } from '../dom.js';
import { setTitle } from '../header.js';
import { reportFailure } from '../messages.js';
import { card } from '../parts/controls.js';
import { emblem } from '../parts/emblem.js';
import { pagedList } from '../parts/paged.js';
import { me } from '../session.js';
import { loadStylesheet } from '../stylesheet.js';
import { text } from '../text/language.js';
import { dotted, stageName, termsLine, whenHeld } from '../tournaments/describe.js';
import { wait } from '../wait.js';

const REFRESH_MILLIS = 10_000;
const PAGE_ROWS = 10;

/** @param {import('../router.js').ViewContext} context */
export async function render({ memory, signal }) {
  const words = text.tournamentLists;
  /** @param {keyof typeof words.titles} name @param {{status?: string, player?: string}} filter */
  function section(name, filter) {
    const load = (/** @type {string | undefined} */ cursor) =>
      get('/v1/tournaments', { query: { ...filter, limit: PAGE_ROWS, cursor }, signal });
    const list = pagedList(name, memory, load, (items) =>
      items.length
        ? h('ul', { class: 'games' }, items.map(item))
        : h('p', { class: 'muted' }, words.none[name]),
    );
    return { refresh: list.refresh, element: card(words.titles[name], list.element) };
  }
  const sections = [
    ...(me ? [section('mine', { player: me.name })] : []),
    section('open', { status: 'open' }),
    section('running', { status: 'running' }),
    section('finished', { status: 'finished' }),
  ];
  const refresh = () => Promise.all(sections.map((it) => it.refresh()));
  async function keepFresh() {
    await wait(REFRESH_MILLIS, signal, 'visibilitychange');
    if (!document.hidden) await refresh();
    keepFresh().catch(reportFailure);
  }
  await Promise.all([refresh(), loadStylesheet('web/css/tournaments.css')]);
  keepFresh().catch(reportFailure);
  setTitle(text.nav.tournaments);
  const create = h('a', { class: 'button primary', href: '#/tournaments/new' }, text.terms.title);
  return h(
    'div',
    { class: 'medium stack events' },
    h('div', { class: 'heading' }, h('h1', {}, text.nav.tournaments), create),
    sections.map(({ element }) => element),
  );
}

/** @param {Api.Tournament} tournament */
function item(tournament) {
  const { id, name, kind, status, entered, entrants } = tournament;
  const words = text.tournament;
  const facts = dotted([words.entrantCount(entrants), whenHeld(tournament)]);
  const isIn = entered && status === 'open';
  const tone = isIn || status === 'running' ? 'good' : '';
  const link = h(
    'a',
    { href: tournamentAddress(id) },
    emblem(kind),
    h('strong', {}, name),
    h('small', {}, termsLine(tournament), h('br'), facts),
    h('span', { class: `badge ${tone}` }, isIn ? words.entered : stageName(tournament)),
  );
  return h('li', {}, link);
}
