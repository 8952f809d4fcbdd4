// The form for a new player who gives a name.

import { deviceLabel } from '../account/device.js';
import {
  codeField,
  newPasswordField,
  note,
  plainHttpWarning,
  submitButton,
  usernameField,
} from '../account/fields.js';
import { explain } from '../account/refusals.js';
import { post } from '../api/http.js';
import { h } from '../dom.js';
import { form } from '../parts/controls.js';
import { text } from '../text/language.js';
import { comeIn, goOn, maySwitch } from './arrival.js';

/**
 * @param {Api.Schema<'ServerInfo'>} server
 * @param {string} next the address to go on to
 * @param {string} [given] the invitation, if a link has brought it
 */
export function joinForm({ signup }, next, given) {
  const words = text.join;
  const asked = signup === 'invited' && !given ? codeField(words.invitation, 'invitation') : null;
  const name = usernameField(words.name, { name: 'new-username', maxlength: 32 });
  const chosen = newPasswordField(words.password, false);
  async function join() {
    const [invitation, password] = [given ?? asked?.value(), chosen.value() || null];
    const body = { name: name.value(), password, invitation, label: deviceLabel() };
    if (!(await maySwitch())) return;
    const credentials = await post('/v1/players', { body, sender: null }).catch(
      explain({ forbidden: words.wrongInvitation, invalid_request: text.problems.invalid_name }),
    );
    await comeIn(credentials);
    await goOn(next);
  }
  return form(
    join,
    plainHttpWarning(),
    asked?.element,
    name.element,
    chosen.element,
    note(words.aboutPassword),
    h('p', {}, submitButton(words.submit)),
  );
}
