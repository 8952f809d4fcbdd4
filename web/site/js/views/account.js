// The account view: signing up, renaming, and signing in on another device with a token.

import { navigateTo, playerAddress } from '../addresses.js';
import { patch, post, send } from '../api/http.js';
import { fill, h } from '../dom.js';
import { setTitle } from '../header.js';
import { toast } from '../messages.js';
import { button, card, field, form } from '../parts/controls.js';
import { copyField } from '../parts/copy-field.js';
import { askToConfirm } from '../parts/dialog.js';
import { showView } from '../router.js';
import { me, setPlayer } from '../session.js';
import { ensurePlayer, rethrowAsInvalidName } from '../sign-up.js';
import { text } from '../text/language.js';

const note = (/** @type {string} */ words) => h('p', { class: 'note' }, words);

/** @param {import('../router.js').ViewContext} context */
export async function render({ query }) {
  const words = text.account;
  const next = query.get('next');
  setTitle(words.title);
  const profile = me && h('a', { href: playerAddress(me.name) }, words.profile);
  const heading = h('div', { class: 'heading' }, h('h1', {}, words.title), profile);
  return h(
    'div',
    { class: 'narrow stack' },
    heading,
    // Someone who came to answer a challenge has a player already.
    next ? signInCard(next) : [nameCard(), me && tokenCard(me), signInCard('#/')],
  );
}

function nameCard() {
  const words = text.account;
  const name = h('input', {
    name: 'player',
    required: true,
    maxlength: 32,
    autocomplete: 'nickname',
    value: me?.name,
  });
  const save = async () => {
    const player = me;
    if (!player) return ensurePlayer(name.value).then(() => navigateTo('#/'));
    const profile = await patch('/v1/me', { body: { name: name.value } }).catch(
      rethrowAsInvalidName,
    );
    setPlayer({ ...player, name: profile.name });
    name.value = name.defaultValue;
    await showView();
    toast(words.renamed(profile.name));
  };
  const submit = h('button', { class: 'primary' }, me ? words.rename : words.signUp);
  return card(
    me ? words.yourName : words.newPlayer,
    form(save, h('div', { class: 'input-group' }, field(words.name, name), submit)),
    note(me ? words.aboutRenaming : words.aboutSigningUp),
  );
}

/** @param {import('../session.js').Player} player */
function tokenCard({ token }) {
  const words = text.account;
  const shown = h('div', { hidden: true });
  const reveal = () => {
    fill(shown, copyField(words.token, token));
    shown.hidden = false;
    shown.querySelector('input')?.focus();
  };
  const replace = async () => {
    if (!(await askToConfirm(words.confirmReplace, words.replace))) return;
    setPlayer(await post('/v1/me/token'));
    await showView();
    toast(words.replaced);
  };
  const signOut = async () => {
    if (!(await askToConfirm(words.confirmSignOut, words.signOut, note(words.keepToken)))) return;
    setPlayer(null);
    await showView();
  };
  const buttons = [
    button(words.show, reveal),
    button(words.replace, replace),
    button(words.signOut, signOut),
  ];
  return card(words.yourToken, note(words.aboutToken), shown, h('div', { class: 'row' }, buttons));
}

/** @param {string} next the address to go on to */
function signInCard(next) {
  const words = text.account;
  const input = h('input', {
    name: 'token',
    required: true,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    pattern: '\\s*[!-~]+\\s*',
  });
  const signIn = async () => {
    const token = input.value.trim();
    const answer = await send('/v1/me', { headers: { Authorization: `Bearer ${token}` } });
    const { name } = /** @type {Api.Profile} */ (await answer.json());
    const isAnother = me && me.name !== name;
    if (
      isAnother &&
      !(await askToConfirm(words.confirmSwitch(name), text.nav.signIn, note(words.keepToken)))
    )
      return;
    setPlayer({ name, token });
    input.value = '';
    navigateTo(next);
  };
  const row = h(
    'div',
    { class: 'input-group' },
    field(words.enterToken, input),
    h('button', {}, text.nav.signIn),
  );
  return card(words.carryOn, form(signIn, row));
}
