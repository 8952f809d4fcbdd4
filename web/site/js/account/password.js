// The form that sets or changes the password.

import { get, isApiError, put } from '../api/http.js';
import { h } from '../dom.js';
import { toast } from '../messages.js';
import { form } from '../parts/controls.js';
import { me } from '../session.js';
import { text } from '../text/language.js';
import {
  newPasswordField,
  note,
  passwordField,
  plainHttpWarning,
  submitButton,
  usernameField,
} from './fields.js';
import { explain } from './refusals.js';

/**
 * Resolves to null if this browser cannot manage the account: its token may only play, or the
 * player is disabled.
 * @param {AbortSignal} [signal]
 */
export const fetchPasswordStatus = (signal) =>
  get('/v1/me/password', { signal }).catch((error) => {
    if (isApiError(error, 'forbidden')) return null;
    throw error;
  });

/** @param {Api.PasswordStatus} status @param {() => unknown} onSaved */
export function passwordForm({ is_set, needs_current }, onSaved) {
  const words = text.password;
  const name = usernameField(words.signInName, { readonly: true, value: me?.name });
  const current = needs_current ? passwordField(words.current, 'current-password') : null;
  const chosen = newPasswordField(words.chosen);
  async function save() {
    const body = { password: chosen.value(), current_password: current?.value() };
    await put('/v1/me/password', { body }).catch(
      explain({ forbidden: words.notCurrent, rate_limited: words.tooManyTries }),
    );
    await onSaved();
    toast(words.saved);
  }
  return form(
    save,
    plainHttpWarning(),
    name.element,
    current?.element,
    chosen.element,
    is_set && note(needs_current ? words.endsSignIns : words.endsAllTokens),
    h('p', {}, submitButton(words.save)),
  );
}
