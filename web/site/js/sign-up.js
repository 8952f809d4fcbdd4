// Creates a player the first time that a visitor needs one.

import { h } from './dom.js';
import { me } from './session.js';
import { text } from './text/language.js';

/** Signs up unless someone is signed in, as a guest if there is no name. @param {string} [name] */
export async function ensurePlayer(name) {
  if (!me) await (await import('./account/guest.js')).signUpInPassing(name);
}

/** The input in which a new player may give a name. Left empty, they play as a guest. */
export const nameInput = () =>
  h('input', {
    name: 'player',
    maxlength: 32,
    autocomplete: 'nickname',
    placeholder: text.signUp.guest,
  });
