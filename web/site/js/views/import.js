// The import view: paste or upload game records, or pick one of your own games, to review.

import { navigateTo, reviewAddress } from '../addresses.js';
import { get } from '../api/http.js';
import { fill, h } from '../dom.js';
import { setTitle } from '../header.js';
import { importForm } from '../imports/form.js';
import { createLibrary } from '../imports/library.js';
import { drawOutcome } from '../imports/outcome.js';
import { announce, toast } from '../messages.js';
import { card } from '../parts/controls.js';
import { gameList } from '../parts/game-list.js';
import { pagedList } from '../parts/paged.js';
import { me } from '../session.js';
import { studyTabs } from '../study/tabs.js';
import { loadStylesheet } from '../stylesheet.js';
import { text } from '../text/language.js';

const PAGE_ROWS = 10;

/** @param {import('../router.js').ViewContext} context */
export async function render(context) {
  const { memory, signal } = context;
  const words = text.imports;
  const outcome = h('div', { class: 'stack' });
  const played = pagedList(
    'played',
    memory,
    async (cursor) => {
      if (!me) return { items: [], next: null };
      const query = { player: me.name, status: 'finished', limit: PAGE_ROWS, cursor };
      return get('/v1/games', { query, signal });
    },
    (games) => gameList(games, words.noGames, { address: reviewAddress }),
  );
  const lists = h('div', { class: 'stack' }, card(words.yourGames, played.element));
  /** @type {ReturnType<typeof createLibrary> | undefined} */
  let library;

  /** Shows the last upload's outcome, and the imported games. A first upload signs its visitor up. */
  async function showImports() {
    if (me) library ??= createLibrary(me.name, context);
    const last = memory.outcome;
    const [drawn] = await Promise.all([last && drawOutcome(last, context), library?.refresh()]);
    if (last === memory.outcome) fill(outcome, drawn);
    if (library && !library.element.parentNode) lists.append(library.element);
  }

  /** @param {Api.Imports | null} result */
  async function onOutcome(result) {
    Object.assign(memory, { outcome: result, rejected: 1, read: 1 });
    if (!result) return fill(outcome);
    const { imported, rejected, reflected } = result;
    const summary = words.summary(imported.length, rejected.length);
    // An upload goes on after its view has been left.
    if (signal.aborted) return toast(summary);
    const hasRemarks = rejected.length + reflected.length > 0;
    if (imported.length === 1 && !hasRemarks) return navigateTo(reviewAddress(imported[0]));
    await showImports();
    announce(summary);
    outcome.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }

  await Promise.all([played.refresh(), showImports(), loadStylesheet('web/css/study.css')]);
  setTitle(text.study.tabs.review);
  const heading = h('h1', {}, words.title);
  const main = h(
    'section',
    { class: 'card stack' },
    heading,
    importForm(memory, onOutcome),
    outcome,
  );
  const columns = h('div', { class: 'columns' }, main, lists);
  return h('div', { class: 'stack' }, studyTabs('review', false), columns);
}
