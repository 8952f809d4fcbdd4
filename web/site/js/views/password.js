// Choosing a password, straight after a link has let in someone who has none or has lost theirs.

import { fetchPasswordStatus, passwordForm } from '../account/password.js';
import { h } from '../dom.js';
import { destination, goOn } from '../entrance/arrival.js';
import { setTitle } from '../header.js';
import { button } from '../parts/controls.js';
import { me } from '../session.js';
import { loadStylesheet } from '../stylesheet.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ query, signal }) {
  const words = text.password;
  const [status] = await Promise.all([
    me && fetchPasswordStatus(signal),
    loadStylesheet('web/css/account.css'),
  ]);
  if (!me || !status || status.needs_current) {
    location.replace('#/account');
    return h('div');
  }
  const leave = () => goOn(destination(query));
  setTitle(words.choose);
  return h(
    'section',
    { class: 'card narrow stack' },
    h('h1', {}, words.choose),
    h('p', {}, words.welcome(me.name), status.is_set ? words.afterRecovery : words.why),
    passwordForm(status, leave),
    button(words.notNow, leave, { class: 'link' }),
  );
}
