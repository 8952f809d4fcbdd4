// Starts the page, and draws the header above every view.

import { connection, get } from './api/http.js';
import { byId, fill, h } from './dom.js';
import { reportFailure, toast } from './notices.js';
import { button } from './parts/controls.js';
import { onAddressChange, showView } from './router.js';
import { me, session, setPlayer } from './session.js';
import { language, loadLanguage, switchLanguage, text } from './text/language.js';

function drawHeader() {
  const here = location.hash.split('?')[0] || '#/';
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    h('a', { href, 'aria-current': href === here && 'page' }, label);
  const [lang, label] = language === 'ja' ? ['en', 'English'] : ['ja', '日本語'];
  const translate = async () => {
    await switchLanguage(lang);
    drawHeader();
    await showView();
  };
  const icon = h('img', { src: 'web/icon.svg', alt: '', width: 28, height: 28 });
  fill(
    byId('header'),
    h('a', { class: 'brand', href: '#' }, icon, 'Banmen'),
    h(
      'nav',
      {},
      link('#/', text.nav.play),
      link('#/scoreboard', text.nav.scoreboard),
      link('#/review', text.nav.review),
    ),
    h(
      'div',
      { class: 'personal' },
      link('#/account', me?.name ?? text.nav.signIn),
      button(label, translate, { id: 'language', class: 'quiet', lang }),
    ),
  );
}

/** Fetches the signed-in player's name, which may have been changed on another device. */
async function refreshName() {
  const player = me;
  if (!player) return;
  const { name } = await get('/v1/me');
  if (me === player && name !== player.name) setPlayer({ ...player, name });
}

await loadLanguage();
addEventListener('hashchange', drawHeader);
addEventListener('hashchange', onAddressChange);
session.addEventListener('change', drawHeader);
session.addEventListener('external-change', () => {
  if (!me) toast(text.account.signedOut);
  showView();
});
connection.addEventListener('lost', () => fill(byId('connection'), text.connectionLost));
connection.addEventListener('restored', () => fill(byId('connection')));
drawHeader();
showView();
refreshName().catch(reportFailure);
