// Shows the view that the address names. A view's code is fetched when it is first needed.

import { isRefusal } from './api/http.js';
import { fill, fixture, h } from './dom.js';
import { explain, toast } from './notices.js';
import { button } from './parts/controls.js';
import { text } from './text/language.js';

/**
 * @typedef {object} Visit
 * @property {string} subject the id or name in the address
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the view is left
 */

/** @type {[RegExp, () => Promise<{render: (visit: Visit) => Promise<Node>}>][]} */
const VIEWS = [
  [/^\/?$/, () => import('./views/home.js')],
  [/^\/games\/(\w+)$/, () => import('./views/play.js')],
  [/^\/review$/, () => import('./views/import.js')],
  [/^\/review\/(\w+)$/, () => import('./views/review.js')],
  [/^\/scoreboard$/, () => import('./views/scoreboard.js')],
  [/^\/players\/(.+)$/, () => import('./views/profile.js')],
  [/^\/account$/, () => import('./views/account.js')],
];

let visit = new AbortController();

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · Banmen`;
}

/** Draws the present address afresh. */
export async function showView() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const main = fixture('main');
  main.ariaBusy = 'true';
  const view = await render(signal).catch((error) => (signal.aborted ? null : failure(error)));
  if (signal.aborted) return;
  fill(main, view);
  main.ariaBusy = 'false';
}

/** Follows a change of address as a browser would a link: from the top of the new page. */
export async function navigate() {
  toast('');
  await showView();
  scrollTo(0, 0);
  fixture('main').focus({ preventScroll: true });
}

/** @param {AbortSignal} signal */
async function render(signal) {
  const [path, search] = location.hash.slice(1).split('?');
  for (const [pattern, load] of VIEWS) {
    const match = pattern.exec(path);
    if (!match) continue;
    const [subject, query] = [decodeURIComponent(match[1] ?? ''), new URLSearchParams(search)];
    const view = await load();
    signal.throwIfAborted();
    return view.render({ subject, query, signal });
  }
  return deadEnd(text.notFound);
}

/** @param {unknown} error */
function failure(error) {
  if (isRefusal(error, 'not_found') || error instanceof URIError) return deadEnd(text.notFound);
  // A browser does not fetch a module again once that has failed, short of a reload.
  return deadEnd(
    explain(error),
    button(text.tryAgain, () => location.reload()),
  );
}

/** @param {string} message @param {Node} [remedy] */
function deadEnd(message, remedy) {
  setTitle(message);
  const home = h('a', { class: 'button primary', href: '#/' }, text.play.newGame);
  const ways = h('p', { class: 'row' }, remedy, home);
  return h('div', { class: 'card narrow stack' }, h('h1', {}, message), ways);
}
