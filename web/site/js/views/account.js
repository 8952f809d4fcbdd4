// The account view: the player's name, password, devices and ways to leave.

import { disclosure, note, submitButton, textField } from '../account/fields.js';
import { leavingCard } from '../account/leaving.js';
import { fetchPasswordStatus, passwordForm } from '../account/password.js';
import { devicesCard } from '../account/tokens.js';
import { playerAddress } from '../addresses.js';
import { get, isApiError, patch, remapErrorCode } from '../api/http.js';
import { h } from '../dom.js';
import { setTitle } from '../header.js';
import { toast } from '../messages.js';
import { card, form } from '../parts/controls.js';
import { showView } from '../router.js';
import { me, setPlayer } from '../session.js';
import { loadStylesheet } from '../stylesheet.js';
import { text } from '../text/language.js';
import { renderInstead } from './entrance.js';

/** @param {import('../router.js').ViewContext} context */
export async function render(context) {
  const [player, words] = [me, text.account];
  if (!player) return renderInstead(context);
  const [status] = await Promise.all([
    fetchPasswordStatus(context.signal),
    loadStylesheet('web/css/account.css'),
  ]);
  const cards = status
    ? [nameCard(player), passwordCard(status), await devicesCard(context)]
    : [await restrictionCard(context.signal)];
  setTitle(words.title);
  const profile = h('a', { href: playerAddress(player.name) }, words.profile);
  const heading = h('div', { class: 'heading' }, h('h1', {}, words.title), profile);
  return h('div', { class: 'narrow stack' }, heading, cards, leavingCard(status));
}

/** @param {import('../session.js').Player} player */
function nameCard(player) {
  const words = text.account;
  const marks = { name: 'player', maxlength: 32, autocomplete: 'nickname', value: player.name };
  const { element, input } = textField(text.signIn.name, marks);
  async function save() {
    const { name } = await patch('/v1/me', { body: { name: input.value } }).catch(
      remapErrorCode('invalid_request', 'invalid_name'),
    );
    setPlayer({ ...player, name });
    input.value = input.defaultValue;
    await showView();
    toast(words.renamed(name));
  }
  const row = h('div', { class: 'input-group' }, element, submitButton(words.rename));
  return card(words.yourName, form(save, row), note(words.aboutRenaming));
}

/** @param {Api.PasswordStatus} status */
function passwordCard(status) {
  const words = text.account;
  const fields = passwordForm(status, showView);
  const content = status.needs_current
    ? [note(words.hasPassword), disclosure(words.changePassword, fields)]
    : [note(status.is_set ? text.password.afterRecovery : text.password.why), fields];
  return card(text.signIn.password, content);
}

/** Says why the account's controls are missing. @param {AbortSignal} signal */
async function restrictionCard(signal) {
  const words = text.account;
  try {
    await get('/v1/me', { signal });
    return card(words.playToken, h('p', {}, words.aboutPlayToken));
  } catch (error) {
    if (!isApiError(error, 'forbidden')) throw error;
    return card(words.disabled, h('p', {}, text.problems.forbidden));
  }
}
