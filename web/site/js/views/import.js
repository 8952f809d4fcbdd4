// The import view: paste or upload game records, or pick one of your own games, to review.

import { navigateTo, reviewAddress } from '../addresses.js';
import { get, post } from '../api/http.js';
import { fill, h } from '../dom.js';
import { knownModules } from '../kinds.js';
import { announce } from '../notices.js';
import { card, field, form } from '../parts/controls.js';
import { gameList } from '../parts/game-list.js';
import { paged } from '../parts/paged.js';
import { setTitle } from '../router.js';
import { me } from '../session.js';
import { ensurePlayer } from '../sign-up.js';
import { text } from '../text/language.js';

const PAGE_ROWS = 10;

/** The encodings offered for a file, by their WHATWG labels. */
const ENCODINGS = [
  'UTF-8',
  'UTF-16LE',
  'UTF-16BE',
  'Shift_JIS',
  'EUC-JP',
  'EUC-KR',
  'GBK',
  'Big5',
  'Windows-1250',
  'Windows-1251',
  'Windows-1252',
];

/** @param {import('../router.js').ViewContext} context */
export async function render({ signal }) {
  const words = text.imports;
  const prompt = knownModules()
    .find((module) => module.importPrompt)
    ?.importPrompt?.();
  const pasted = h('textarea', {
    rows: 7,
    spellcheck: 'false',
    placeholder: prompt?.example,
  });
  const chosen = h('input', { type: 'file' });
  // Pasting clears the chosen file and choosing a file clears the text, so only one is sent.
  pasted.oninput = () => Object.assign(chosen, { value: '' });
  chosen.onchange = () => Object.assign(pasted, { value: '' });
  const encodingChoice = h(
    'select',
    {},
    h('option', { value: '' }, words.detectEncoding),
    ENCODINGS.map((name) => h('option', { value: name.toLowerCase() }, name)),
  );
  const outcome = h('div', { class: 'stack' });

  async function send() {
    const file = chosen.files?.[0] ?? new Blob([pasted.value.trim()]);
    if (file.size === 0) return pasted.focus();
    // Pasted text is always sent as UTF-8, so the choice applies only to a file.
    const encoding = (file instanceof File && encodingChoice.value) || undefined;
    await ensurePlayer();
    // No signal is passed, so there is no retry. A server may drop the connection on a file that
    // is too large, which looks like a network error and would be retried for ever.
    const { imported, rejected } = await post('/v1/imports', {
      file,
      query: /** @type {any} */ ({ encoding }),
    });
    signal.throwIfAborted();
    if (imported.length === 1 && rejected.length === 0)
      return navigateTo(reviewAddress(imported[0]));
    const summary = words.summary(imported.length, rejected.length);
    const reasons = rejected
      .slice(0, PAGE_ROWS)
      .map(({ index, detail }) => h('p', { class: 'note bad' }, words.rejected(index + 1, detail)));
    const games = await paged(
      (cursor) => pageOf(imported, Number(cursor ?? 0), signal),
      reviewList,
    );
    fill(outcome, h('h2', {}, summary), reasons, games);
    announce(summary);
  }

  const [played, imported] = await Promise.all([
    ownGames({ status: 'finished' }, signal),
    ownGames({ imported: true }, signal),
  ]);
  setTitle(text.nav.review);
  const submit = h('button', { class: 'primary' }, text.nav.review);
  const fields = [
    field(prompt?.label ?? words.paste, pasted),
    field(words.file, chosen),
    h('p', { class: 'note' }, words.formats),
    h('label', { class: 'minor-field note' }, words.encoding, encodingChoice),
  ];
  return h(
    'div',
    { class: 'columns' },
    h(
      'section',
      { class: 'card stack' },
      h('h1', {}, words.title),
      form(send, fields, submit),
      outcome,
    ),
    h(
      'div',
      { class: 'stack' },
      card(words.yourGames, played),
      imported.querySelector('a') && card(words.earlier, imported),
    ),
  );
}

/** @param {{status?: string, imported?: boolean}} filter @param {AbortSignal} signal */
function ownGames(filter, signal) {
  if (!me) return reviewList([]);
  const query = { ...filter, player: me.name, limit: PAGE_ROWS };
  return paged((cursor) => get('/v1/games', { query: { ...query, cursor }, signal }), reviewList);
}

/** @param {Api.Game[]} games */
const reviewList = (games) => gameList(games, text.imports.noGames, me?.name, reviewAddress);

/**
 * Fetches one page of the games with `ids`, from index `start`.
 * @param {string[]} ids
 * @param {number} start
 * @param {AbortSignal} signal
 */
async function pageOf(ids, start, signal) {
  const end = start + PAGE_ROWS;
  const games = ids.slice(start, end).map((id) => get('/v1/games/{id}', { path: { id }, signal }));
  return { items: await Promise.all(games), next: end < ids.length ? `${end}` : null };
}
