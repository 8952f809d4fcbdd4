// Creates a player the first time that a visitor needs one.

import { isApiError, post, remapErrorCode } from './api/http.js';
import { h } from './dom.js';
import { field } from './parts/controls.js';
import { me, setPlayer } from './session.js';
import { text } from './text/language.js';

/** A `catch` handler for requests whose only field that can be invalid is the player's name. */
export const rethrowAsInvalidName = remapErrorCode('invalid_request', 'invalid_name');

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
    setPlayer(await post('/v1/players', { body: { name: name || null, invitation } }));
  } catch (error) {
    if (!isApiError(error, 'forbidden')) rethrowAsInvalidName(error);
    const { askToConfirm } = await import('./parts/dialog.js');
    const code = h('input', { required: true, autocomplete: 'off' });
    const question = invitation ? text.signUp.wrongInvitation : text.signUp.needsInvitation;
    const isGiven = await askToConfirm(question, text.ok, field(text.signUp.invitation, code));
    if (!isGiven) remapErrorCode('forbidden', 'not_invited')(error);
    await ensurePlayer(name, code.value);
  }
}

/** The input in which a new player may give a name. Left empty, they play as a guest. */
export const nameInput = () =>
  h('input', {
    name: 'player',
    maxlength: 32,
    autocomplete: 'nickname',
    placeholder: text.signUp.guest,
  });
