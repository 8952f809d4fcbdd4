// The admin's page. Each of its sections has an address of its own.

import { invitationsSection } from '../admin/invitations.js';
import { logSection } from '../admin/log.js';
import { membersSection } from '../admin/members.js';
import { explainToAdmin } from '../admin/refusals.js';
import { resultsSection } from '../admin/results.js';
import { get } from '../api/http.js';
import { h } from '../dom.js';
import { setTitle } from '../header.js';
import { me } from '../session.js';
import { loadStylesheet } from '../stylesheet.js';
import { text } from '../text/language.js';
import { renderInstead } from './entrance.js';

/** @type {Record<string, (context: import('../router.js').ViewContext) => Promise<Node[]>>} */
const SECTIONS = {
  members: membersSection,
  invitations: invitationsSection,
  results: resultsSection,
  log: logSection,
};

/** @param {import('../router.js').ViewContext} context */
export async function render(context) {
  if (!me) return renderInstead(context);
  const words = text.admin;
  const shown = Object.hasOwn(SECTIONS, context.subject) ? context.subject : 'members';
  await Promise.all([
    // The server is asked, since even an admin's token may be one that can only play.
    get('/v1/admin/log', { query: { limit: 1 }, signal: context.signal }).catch(explainToAdmin()),
    loadStylesheet('web/css/account.css'),
    loadStylesheet('web/css/admin.css'),
  ]);
  const cards = await SECTIONS[shown](context);
  const tabs = Object.keys(SECTIONS).map((name) =>
    h(
      'a',
      { href: `#/admin/${name}`, 'aria-current': name === shown && 'page' },
      words.sections[name],
    ),
  );
  setTitle(`${words.sections[shown]} · ${text.nav.admin}`);
  return h(
    'div',
    { class: 'medium stack' },
    h('h1', {}, words.title),
    h('nav', { class: 'tabs', 'aria-label': words.title }, tabs),
    cards,
  );
}
