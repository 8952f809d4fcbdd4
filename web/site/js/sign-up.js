import { isRefusal, meaning, post } from './api/http.js';
import { h } from './dom.js';
import { field } from './parts/controls.js';
import { ask } from './parts/dialog.js';
import { become, me } from './session.js';
import { text } from './text/language.js';

/** For a request in which only the name can be invalid. */
export const blameName = meaning('invalid_request', 'invalid_name');

/**
 * Signs up unless someone is signed in: as a guest if there is no name, and with an invitation
 * code if the server wants one.
 * @param {string} [name]
 * @param {string} [invitation]
 * @returns {Promise<void>}
 */
export async function ensurePlayer(name, invitation) {
  if (me) return;
  try {
    become(await post('/v1/players', { body: { name: name?.trim() || null, invitation } }));
  } catch (error) {
    if (!isRefusal(error, 'forbidden')) blameName(error);
    const code = h('input', { required: true, autocomplete: 'off' });
    const question = invitation ? text.account.wrongInvitation : text.account.needsInvitation;
    const isGiven = await ask(question, text.ok, field(text.account.invitation, code));
    if (!isGiven) meaning('forbidden', 'not_invited')(error);
    await ensurePlayer(name, code.value);
  }
}

/** Where someone who is about to play for the first time may give a name. */
export const nameInput = () =>
  h('input', { maxlength: 32, autocomplete: 'nickname', placeholder: text.account.guest });
