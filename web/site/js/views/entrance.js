// The ways in: signing in, signing up, and the views that a link with a code opens.

import { disclosure, note, warning } from '../account/fields.js';
import { passwordForm } from '../account/password.js';
import { get } from '../api/http.js';
import { h } from '../dom.js';
import { destination, goOn, wouldBeLost } from '../entrance/arrival.js';
import { joinForm } from '../entrance/join.js';
import { codeSignIn, passwordSignIn, signInByCode, tokenSignIn } from '../entrance/sign-in.js';
import { setTitle } from '../header.js';
import { button, card } from '../parts/controls.js';
import { showView } from '../router.js';
import { me } from '../session.js';
import { loadStylesheet } from '../stylesheet.js';
import { loadWords, text } from '../text/language.js';

/** @typedef {import('../router.js').ViewContext} ViewContext */
/** @typedef {Api.Schema<'ServerInfo'>} Server */

/** @param {ViewContext} context */
export async function render(context) {
  const { subject: code, memory } = context;
  const isJoining = location.hash.startsWith('#/join');
  if (code) {
    memory.code = code;
    history.replaceState(history.state, '', isJoining ? '#/join' : '#/sign-in');
  }
  if (isJoining) return frame(context, (server) => joinCards(server, memory.code));
  return memory.code ? frame(context, () => linkCards(memory.code)) : renderInstead(context);
}

/** Asks to sign in, also in the place of another view, which then appears. @param {ViewContext} context */
export const renderInstead = (context) => frame(context, (server) => signInCards(server, context));

/** @param {ViewContext} context @param {(server: Server) => Promise<(Node | null)[]>} draw */
async function frame({ signal }, draw) {
  const [server] = await Promise.all([
    get('/v1/server', { signal }),
    loadWords('entrance'),
    loadStylesheet('web/css/account.css'),
  ]);
  const cards = await draw(server);
  signal.throwIfAborted();
  setTitle(cards[0]?.firstChild?.textContent ?? '');
  return h('div', { class: `narrow stack ${server.private && !me ? 'barred' : ''}` }, cards);
}

/** @param {string} title @param {import('../dom.js').Child[]} content */
const mainCard = (title, ...content) =>
  h('section', { class: 'card stack' }, h('h1', {}, title), content);

/** @param {Server} server @param {ViewContext} context */
async function signInCards(server, { query, memory }) {
  const words = text.signIn;
  const next = destination(query);
  const wasSignedOut = !me && !!memory.wasSignedOut;
  const signIn = mainCard(
    text.nav.signIn,
    wasSignedOut && h('p', { class: 'warning', role: 'alert' }, words.signedOut),
    me ? note(words.signedInAs(me.name)) : server.private && note(words.private),
    passwordSignIn(next),
    disclosure(words.byCode, note(words.aboutCode), codeSignIn(next)),
    disclosure(words.byToken, tokenSignIn(next)),
    wasSignedOut &&
      !server.private &&
      button(words.lookAround, () => goOn(next), { class: 'link' }),
  );
  const about = server.signup === 'open' ? text.join.open : text.join.needsInvitation;
  const join = disclosure(text.join.title, joinForm(server, next));
  return [signIn, me ? null : card(text.join.newHere, note(about), join)];
}

/** The code waits for a tap, since programs that check mail open its links. @param {string} code */
async function linkCards(code) {
  const words = text.signIn;
  const isAtRisk = await wouldBeLost();
  const signIn = button(text.nav.signIn, () => signInByCode(code, '#/'), { class: 'primary' });
  const present =
    me && (isAtRisk ? warning(words.wouldLose(me.name)) : note(words.signedInAs(me.name)));
  const otherWays = h('p', {}, h('a', { href: '#/sign-in?next=%23/' }, words.otherWays));
  const firstPassword = passwordForm({ is_set: false, needs_current: false }, showView);
  return [
    mainCard(
      words.byLink,
      h('p', {}, words.aboutLink),
      present,
      h('p', { class: 'row' }, signIn),
      otherWays,
    ),
    me && isAtRisk ? card(words.passwordFirst(me.name), firstPassword) : null,
  ];
}

/** @param {Server} server @param {string} [invitation] */
async function joinCards(server, invitation) {
  const words = text.join;
  const fields = joinForm(server, '#/', invitation);
  const [href, label] = me ? ['#/', words.stay(me.name)] : ['#/sign-in', words.haveAccount];
  const link = h('p', {}, h('a', { href, class: me && 'button primary' }, label));
  const content = me ? [link, disclosure(words.asAnother, fields)] : [fields, link];
  return [mainCard(invitation ? words.invited : words.title, ...content)];
}
