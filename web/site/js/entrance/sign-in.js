// The three ways to sign in: a password, a code that works once, and a token.

import { deviceLabel } from '../account/device.js';
import {
  codeField,
  passwordField,
  plainHttpWarning,
  submitButton,
  tokenField,
  usernameField,
} from '../account/fields.js';
import { fetchPasswordStatus } from '../account/password.js';
import { explain } from '../account/refusals.js';
import { get, post } from '../api/http.js';
import { h } from '../dom.js';
import { Refusal } from '../messages.js';
import { form } from '../parts/controls.js';
import { me, setPlayer } from '../session.js';
import { text } from '../text/language.js';
import { comeIn, goOn, maySwitch } from './arrival.js';

/** @param {Api.Schema<'SignIn'>} proof @param {string} whenWrong */
async function openSession(proof, whenWrong) {
  // With the present player's token, the 401 for a wrong password would sign them out.
  const request = post('/v1/sessions', { body: { ...proof, label: deviceLabel() }, sender: null });
  const refusals = { unauthorized: whenWrong, rate_limited: text.password.tooManyTries };
  await comeIn(await request.catch(explain(refusals)));
}

/** @param {string} next the address to go on to */
export function passwordSignIn(next) {
  const words = text.signIn;
  const name = usernameField(words.name);
  const password = passwordField(words.password, 'current-password');
  async function signIn() {
    if (!(await maySwitch())) return;
    await openSession({ name: name.value(), password: password.value() }, words.wrongPassword);
    await goOn(next);
  }
  const submit = h('p', {}, submitButton(text.nav.signIn));
  return form(signIn, plainHttpWarning(), name.element, password.element, submit);
}

/**
 * Leads on to choosing a password, if the player has none or may replace a lost one.
 * @param {string} recovery
 * @param {string} next
 */
export async function signInByCode(recovery, next) {
  if (!(await maySwitch())) return;
  await openSession({ recovery }, text.signIn.wrongCode);
  const status = await fetchPasswordStatus().catch(() => null);
  await goOn(status?.needs_current ? next : `#/password?${new URLSearchParams({ next })}`);
}

/** @param {string} next */
export function codeSignIn(next) {
  const code = codeField(text.signIn.code, 'code');
  const submit = h('p', {}, h('button', {}, text.signIn.useCode));
  return form(() => signInByCode(code.value(), next), code.element, submit);
}

/** @param {string} next */
export function tokenSignIn(next) {
  const words = text.signIn;
  const pasted = tokenField(words.token);
  async function signIn() {
    const token = pasted.value().normalize('NFKC');
    // Any other character is refused by the browser, which cannot put it in a header.
    if (!/^[!-~]+$/.test(token)) throw new Refusal(words.wrongToken);
    const { name, role } = await get('/v1/me', { sender: { token } }).catch(
      explain({ unauthorized: words.wrongToken }),
    );
    if (token !== me?.token && !(await maySwitch())) return;
    setPlayer({ name, role, token });
    await goOn(next);
  }
  const row = h('div', { class: 'input-group' }, pasted.element, h('button', {}, words.useToken));
  return form(signIn, row);
}
