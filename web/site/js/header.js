// The header above every view, and the title of the tab.

import { byId, fill, h, svg } from './dom.js';
import { isAdmin, me } from './session.js';
import { language, text } from './text/language.js';

const BELL = 'M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4';

const bell = h('a', { class: 'bell', href: '#/notices' });
let title = '';
let noticeCount = 0;

function drawTitle() {
  const count = noticeCount ? `(${noticeCount}) ` : '';
  document.title = `${count}${title && `${title} · `}Banmen`;
}

/** @param {string} words */
export function setTitle(words) {
  title = words;
  drawTitle();
}

/** @param {number} count */
export function setNoticeCount(count) {
  if (count === noticeCount) return;
  noticeCount = count;
  drawTitle();
  drawBell();
}

const section = () =>
  location.hash
    .replace(/^#\/(review|analysis|puzzles).*/, '#/review')
    .replace(/\?.*|(?<=^#\/(admin|tournaments)).*/, '') || '#/';

/** @param {string} href */
const linkTo = (href) => ({
  href,
  'aria-current': href === section() && 'page',
});

function drawBell() {
  bell.ariaLabel = text.nav.noticeCount(noticeCount);
  bell.ariaCurrent = linkTo('#/notices')['aria-current'] || null;
  fill(
    bell,
    svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: BELL })),
    noticeCount > 0 && h('span', { class: 'badge urgent' }, noticeCount),
  );
}

/** @param {(code: string) => unknown} onLanguage is given the language that the user asks for */
export function drawHeader(onLanguage) {
  const [lang, label] = language === 'ja' ? ['en', 'English'] : ['ja', '日本語'];
  const onclick = () => onLanguage(lang);
  const icon = h('img', { src: 'web/icon.svg', alt: '', width: 28, height: 28 });
  const { play, tournaments, scoreboard, study, admin, signIn } = text.nav;
  const views = Object.entries({
    '#/': play,
    '#/tournaments': tournaments,
    '#/scoreboard': scoreboard,
    '#/review': study,
  });
  if (isAdmin()) views.push(['#/admin', admin]);
  drawBell();
  fill(
    byId('header'),
    h('a', { class: 'brand', href: '#/', id: 'brand' }, icon, h('span', {}, 'Banmen')),
    h(
      'nav',
      {},
      views.map(([href, words]) => h('a', linkTo(href), words)),
    ),
    h(
      'div',
      { class: 'personal' },
      me && bell,
      h('a', linkTo('#/account'), me?.name ?? signIn),
      h('button', { type: 'button', id: 'language', class: 'quiet', lang, onclick }, label),
    ),
  );
}
