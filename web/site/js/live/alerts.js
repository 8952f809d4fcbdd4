// Brings the inbox to the player's attention on every view: a count in the header and the title,
// and for what has just happened a banner, a sound and a system notification.

import { gameAddress } from '../addresses.js';
import { connection } from '../api/connection.js';
import { serverNow } from '../api/http.js';
import { byId, fill, h } from '../dom.js';
import { setNoticeCount } from '../header.js';
import { text } from '../text/language.js';
import { isLeader } from './feed.js';
import { gamesInView, inbox, markSeen, noticeOf, notices } from './inbox.js';
import { allLetters, outbox } from './outbox.js';
import { chime, notify } from './signals.js';

const BANNER_MILLIS = 10_000;

const banner = byId('banner');
/** What happened before this is counted, but not announced. Server time, like `updated_at`. */
const openedAt = serverNow() - performance.now();
/** The game that the banner is about. */
let bannerId = '';
let bannerTimer = 0;
/** The refused moves that have had their banner. */
const toldRefusals = new Set();

const gamesInSight = () => (document.hidden ? [] : gamesInView());

function hideBanner() {
  if (banner.contains(document.activeElement)) byId('main').focus({ preventScroll: true });
  bannerId = '';
  fill(banner);
}

/** @param {import('./inbox.js').Notice} notice */
function showBanner({ id, message, isUrgent }) {
  bannerId = id;
  const close = h('button', { type: 'button', 'aria-label': text.close, onclick: hideBanner }, '×');
  fill(banner, h('a', { href: gameAddress(id) }, message), close);
  clearTimeout(bannerTimer);
  if (isUrgent) return;
  bannerTimer = setTimeout(() => banner.matches(':focus-within') || hideBanner(), BANNER_MILLIS);
}

/** @param {import('./inbox.js').Notice} notice */
function raise(notice) {
  if (!gamesInView().includes(notice.id)) showBanner(notice);
  if (!isLeader()) return;
  chime();
  if (document.hidden || !document.hasFocus()) notify(notice);
}

function update() {
  const inView = gamesInSight();
  markSeen(inView);
  const elsewhere = notices().filter(({ id }) => !inView.includes(id));
  setNoticeCount(elsewhere.length);
  for (const { id, key, refusal } of allLetters()) {
    if (!refusal || toldRefusals.has(key)) continue;
    toldRefusals.add(key);
    elsewhere.filter((notice) => notice.id === id).forEach(raise);
  }
  if (bannerId && !elsewhere.some(({ id }) => id === bannerId)) hideBanner();
}

inbox.addEventListener('happened', (event) => {
  const { game, topic } = /** @type {CustomEvent} */ (event).detail;
  // The CPU answers at once, so a player who is looking at the board needs no sound for it.
  if (game.options.cpu && gamesInSight().includes(game.id)) return;
  if (Date.parse(game.updated_at) >= openedAt) raise(noticeOf(game, topic));
});
for (const source of [inbox, outbox, connection]) source.addEventListener('change', update);
for (const event of ['hashchange', 'visibilitychange']) addEventListener(event, update);
update();
