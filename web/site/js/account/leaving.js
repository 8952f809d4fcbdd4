// Signing out, and deleting the account.

import { get, remove } from '../api/http.js';
import { h } from '../dom.js';
import { toast } from '../messages.js';
import { button, card } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { onAddressChange } from '../router.js';
import { setPlayer } from '../session.js';
import { writeStored } from '../storage.js';
import { text } from '../text/language.js';
import { note, warning } from './fields.js';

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

/** @param {Api.PasswordStatus | null} status */
export function leavingCard(status) {
  const words = text.account;
  return card(
    words.leaving,
    h(
      'p',
      { class: 'row' },
      button(words.signOut, () => signOut(status)),
    ),
    h('p', {}, h('a', { href: '#/sign-in' }, words.switchPlayer)),
  );
}
