// What every way of coming in shares: not losing the player who is here, and where to go afterwards.

import { warning } from '../account/fields.js';
import { fetchPasswordStatus } from '../account/password.js';
import { get, isApiError } from '../api/http.js';
import { copyField } from '../parts/copy-field.js';
import { showDialog } from '../parts/dialog.js';
import { me, setPlayer } from '../session.js';
import { text } from '../text/language.js';

const ENTRANCES = /^#\/(account|sign-in|join|password)\b/;

/** The view that the visitor was on their way to. @param {URLSearchParams} query */
export function destination(query) {
  const wanted = ENTRANCES.test(location.hash) ? query.get('next') : location.hash;
  return wanted?.startsWith('#/') && !ENTRANCES.test(wanted) ? wanted : '#/';
}

/** Leaves no entry in the history, so that Back does not return to signing in. @param {string} address */
export function goOn(address) {
  // The entry's old state goes too, and with it any code that its view remembered.
  history.replaceState(null, '', address);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** Whether the player who is signed in, if any, has no password to come back by. */
export async function wouldBeLost() {
  try {
    return !!me && (await fetchPasswordStatus())?.is_set === false;
  } catch (error) {
    if (isApiError(error, 'unauthorized')) return false;
    throw error;
  }
}

/** Whether this browser may become another player's. Ask before a code is spent. */
export async function maySwitch() {
  if (!(await wouldBeLost()) || !me) return true;
  const words = text.signIn;
  const content = [warning(words.wouldLose(me.name)), copyField(words.keepToken, me.token)];
  return showDialog(words.confirmLeave(me.name), content, words.leave);
}

/** @param {Api.Credentials} credentials */
export async function comeIn(credentials) {
  // Stored first, since a token is given only once. The role is asked for again at each visit.
  setPlayer(credentials);
  const profile = await get('/v1/me').catch(() => null);
  if (profile && me?.token === credentials.token) setPlayer({ ...me, role: profile.role });
}
