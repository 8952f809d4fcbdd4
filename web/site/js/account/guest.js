// Signs up a visitor who came to do something else, such as to start a game.

import { signInAddress } from '../addresses.js';
import { isApiError, post, remapErrorCode } from '../api/http.js';
import { h } from '../dom.js';
import { Refusal } from '../messages.js';
import { setPlayer } from '../session.js';
import { loadWords, text } from '../text/language.js';
import { deviceLabel } from './device.js';

/**
 * Asks for an invitation if the server wants one.
 * @param {string} [name]
 * @param {string} [invitation]
 * @returns {Promise<void>}
 */
export async function signUpInPassing(name, invitation) {
  const body = { name: name || null, invitation, label: deviceLabel() };
  try {
    setPlayer(await post('/v1/players', { body }));
  } catch (error) {
    if (!isApiError(error, 'forbidden')) remapErrorCode('invalid_request', 'invalid_name')(error);
    await signUpInPassing(name, await askForInvitation(invitation !== undefined));
  }
}

/** @param {boolean} wasWrong */
async function askForInvitation(wasWrong) {
  const [{ showDialog }, { codeField }] = await Promise.all([
    import('../parts/dialog.js'),
    import('./fields.js'),
    loadWords('entrance'),
  ]);
  const words = text.join;
  const code = codeField(words.invitation, 'invitation');
  const signIn = h(
    'p',
    {},
    h('a', { href: signInAddress(location.hash || '#/') }, words.haveAccount),
  );
  const why = wasWrong && h('p', { class: 'bad' }, words.wrongInvitation);
  if (await showDialog(words.byInvitation, [why, code.element, signIn], text.ok))
    return code.value();
  throw new Refusal(words.needsInvitation);
}
