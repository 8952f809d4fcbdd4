// Signing out, and deleting the account.

import { get, remove } from '../api/http.js';
import { h } from '../dom.js';
import { toast } from '../messages.js';
import { button, card } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { onAddressChange } from '../router.js';
import { me, setPlayer } from '../session.js';
import { writeStored } from '../storage.js';
import { text } from '../text/language.js';
import { note, passwordField, plainHttpWarning, usernameField, warning } from './fields.js';
import { explain } from './refusals.js';

/** @param {string} message */
async function forgetPlayer(message) {
  setPlayer(null);
  // The saved place in the player's stream of events has the token in it.
  writeStored('progress', null);
  await onAddressChange();
  toast(message);
}

/** What someone without a password would be left with. */
async function warnOfLockout() {
  const { items } = await get('/v1/me/tokens', { query: { limit: 200 } });
  const hasOther = items.some(({ scope, current }) => scope === 'full' && !current);
  return warning(hasOther ? text.account.otherDevicesOnly : text.account.onlyWayIn);
}

/** @param {Api.PasswordStatus | null} status null for a token that cannot manage the account */
async function signOut(status) {
  const words = text.account;
  const about = status && (status.is_set ? note(words.comeBack) : await warnOfLockout());
  // A token that may only play belongs to a program, which goes on using it.
  const end = () => status && remove('/v1/me/token');
  if (await showDialog(words.confirmSignOut, [about], words.signOut, end)) {
    await forgetPlayer(words.signedOut);
  }
}

/** @param {Api.PasswordStatus} status */
async function deleteAccount({ is_set }) {
  const words = text.account;
  const name = usernameField(text.password.signInName, { readonly: true, value: me?.name });
  const password = is_set ? passwordField(text.signIn.password, 'current-password') : null;
  const erase = () =>
    remove('/v1/me', { body: { password: password?.value() } }).catch(
      explain({
        forbidden: text.password.notCurrent,
        rate_limited: text.password.tooManyTries,
        not_allowed: words.lastAdmin,
      }),
    );
  const proof = password ? [plainHttpWarning(), name.element, password.element] : [];
  const content = [warning(words.aboutDeleting), ...proof];
  if (await showDialog(words.confirmDelete, content, words.deleteForGood, erase)) {
    await forgetPlayer(words.deleted);
  }
}

/** @param {Api.PasswordStatus | null} status */
export function leavingCard(status) {
  const words = text.account;
  return card(
    words.leaving,
    h(
      'p',
      { class: 'row' },
      button(words.signOut, () => signOut(status)),
      status && button(words.delete, () => deleteAccount(status), { class: 'bad' }),
    ),
    h('p', {}, h('a', { href: '#/sign-in' }, words.switchPlayer)),
  );
}
