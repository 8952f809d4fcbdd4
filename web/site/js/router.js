// Shows the view that the address names. A view's code is fetched when it is first needed.

import { get, isApiError } from './api/http.js';
import { byId, fill, h } from './dom.js';
import { setTitle } from './header.js';
import { errorMessage, toast } from './messages.js';
import { button } from './parts/controls.js';
import { currentPlace } from './place.js';
import { me } from './session.js';
import { loadWords, text } from './text/language.js';

/**
 * @typedef {object} ViewContext
 * @property {string} subject the id or name in the address
 * @property {URLSearchParams} query
 * @property {Record<string, any>} memory lasts through Back, Forward and a change of language
 * @property {AbortSignal} signal aborts when the view is left
 */

/** @typedef {() => Promise<{render: (context: ViewContext) => Promise<Node>}>} Load */

const entrance = () => import('./views/entrance.js');
const STUDY = /** @type {const} */ (['study', 'game', 'outcomes']);
const EVENT = /** @type {const} */ (['tournaments', 'directing', 'game', 'outcomes']);

/**
 * Each view's address, its code, and the words that it needs beyond the common ones.
 * @type {[RegExp, Load, ...Wording.Part[]][]}
 */
const VIEWS = [
  [/^\/?$/, () => import('./views/home.js')],
  [/^\/games\/(\w+)$/, () => import('./views/play.js'), 'game', 'outcomes'],
  [/^\/review$/, () => import('./views/import.js'), 'imports', 'study'],
  [/^\/review\/(\w+)$/, () => import('./views/review.js'), 'game', 'outcomes'],
  [/^\/review\/(\w+)\/retry$/, () => import('./views/retry.js'), ...STUDY],
  [/^\/analysis$/, () => import('./views/analysis.js'), ...STUDY],
  [/^\/puzzles(?:\/(\w+))?$/, () => import('./views/puzzle.js'), ...STUDY],
  [/^\/tournaments$/, () => import('./views/tournaments.js'), ...EVENT],
  [/^\/tournaments\/(?:new|(\w+)\/terms)$/, () => import('./views/terms.js'), ...EVENT],
  [/^\/tournaments\/(\w+)$/, () => import('./views/tournament.js'), ...EVENT],
  [/^\/tournaments\/(\w+)\/projector$/, () => import('./views/projector.js'), ...EVENT],
  [/^\/scoreboard$/, () => import('./views/scoreboard.js'), 'records'],
  [/^\/players\/(.+)$/, () => import('./views/profile.js'), 'records'],
  [/^\/notices$/, () => import('./views/notices.js'), 'outcomes'],
  [/^\/account$/, () => import('./views/account.js'), 'account', 'entrance'],
  [/^\/admin\/?(\w*)$/, () => import('./views/admin.js'), 'admin', 'entrance', 'outcomes'],
  [/^\/password$/, () => import('./views/password.js'), 'entrance'],
  [/^\/(?:sign-in|join)(?:\/(.*))?$/, entrance, 'entrance'],
];

/** Aborts the requests of the latest view. */
let currentView = new AbortController();
/** The place of the view that is on the screen. @type {import('./place.js').Place | undefined} */
let shownPlace;

/** Draws the view for the current address, as the user left it if they have been there. */
export async function showView() {
  currentView.abort();
  currentView = new AbortController();
  const { signal } = currentView;
  const [main, place] = [byId('main'), currentPlace()];
  // The old view no longer works, and must not be taken for the new one while that is fetched.
  main.ariaBusy = 'true';
  const view = await render(place.memory, signal).catch((error) =>
    signal.aborted ? null : failurePage(error),
  );
  if (signal.aborted) return;
  shownPlace?.save();
  shownPlace = place;
  fill(main, view);
  place.restore();
  main.ariaBusy = 'false';
  return place;
}

/** Shows the view for a new address and focuses it, as after a page load. */
export async function onAddressChange() {
  toast('');
  (await showView())?.focus();
}

/** @param {ViewContext['memory']} memory @param {AbortSignal} signal */
async function render(memory, signal) {
  const [path, search] = location.hash.slice(1).split('?');
  for (const [pattern, load, ...parts] of VIEWS) {
    const match = pattern.exec(path);
    if (!match) continue;
    const [subject, query] = [decodeURIComponent(match[1] ?? ''), new URLSearchParams(search)];
    const [view, server] = await Promise.all([
      load(),
      !me && load !== entrance && get('/v1/server', { signal }),
      loadWords(...parts),
    ]);
    signal.throwIfAborted();
    const context = { subject, query, memory, signal };
    const isBarred = server && (server.private || memory.wasSignedOut);
    return isBarred ? (await entrance()).renderInstead(context) : view.render(context);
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
  const home = h('a', { class: 'button primary', href: '#/' }, text.newGame);
  const buttons = h('p', { class: 'row' }, retryButton, home);
  return h('div', { class: 'card narrow stack' }, h('h1', {}, message), buttons);
}
