// Shows the view that the address names. A view's code is fetched when it is first needed.

import { isApiError } from './api/http.js';
import { byId, fill, h } from './dom.js';
import { errorMessage, toast } from './notices.js';
import { button } from './parts/controls.js';
import { text } from './text/language.js';

/**
 * @typedef {object} ViewContext
 * @property {string} subject the id or name in the address
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the view is left
 */

/** @type {[RegExp, () => Promise<{render: (context: ViewContext) => Promise<Node>}>][]} */
const VIEWS = [
  [/^\/?$/, () => import('./views/home.js')],
  [/^\/games\/(\w+)$/, () => import('./views/play.js')],
  [/^\/review$/, () => import('./views/import.js')],
  [/^\/review\/(\w+)$/, () => import('./views/review.js')],
  [/^\/scoreboard$/, () => import('./views/scoreboard.js')],
  [/^\/players\/(.+)$/, () => import('./views/profile.js')],
  [/^\/account$/, () => import('./views/account.js')],
];

/** Aborts the requests and streams of the view that is on the screen. */
let currentView = new AbortController();

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · Banmen`;
}

/** Draws the view for the current address, replacing the one on the screen. */
export async function showView() {
  currentView.abort();
  currentView = new AbortController();
  const { signal } = currentView;
  const main = byId('main');
  main.ariaBusy = 'true';
  const view = await render(signal).catch((error) => (signal.aborted ? null : failurePage(error)));
  if (signal.aborted) return;
  fill(main, view);
  main.ariaBusy = 'false';
}

/** Shows the view for a new address, scrolled to the top and focused, as after a page load. */
export async function onAddressChange() {
  toast('');
  await showView();
  scrollTo(0, 0);
  byId('main').focus({ preventScroll: true });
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
  return errorPage(text.notFound);
}

/** @param {unknown} error */
function failurePage(error) {
  if (isApiError(error, 'not_found') || error instanceof URIError) return errorPage(text.notFound);
  // The retry reloads the page, because a browser never refetches a module that failed to load.
  return errorPage(
    errorMessage(error),
    button(text.tryAgain, () => location.reload()),
  );
}

/** @param {string} message @param {Node} [retryButton] */
function errorPage(message, retryButton) {
  setTitle(message);
  const home = h('a', { class: 'button primary', href: '#/' }, text.play.newGame);
  const buttons = h('p', { class: 'row' }, retryButton, home);
  return h('div', { class: 'card narrow stack' }, h('h1', {}, message), buttons);
}
