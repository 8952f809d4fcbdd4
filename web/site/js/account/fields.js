// Fields for names and secrets, marked up as password managers expect them.

import { h } from '../dom.js';
import { Refusal } from '../messages.js';
import { field } from '../parts/controls.js';
import { text } from '../text/language.js';

const [SHORTEST_PASSWORD, LONGEST_PASSWORD] = [8, 256];

/** Keeps a phone's keyboard from improving what is typed. */
const VERBATIM = { autocapitalize: 'off', autocorrect: 'off', spellcheck: 'false' };

/** @typedef {import('../dom.js').Attributes} Attributes */

/** A field that must be filled in. @param {string} label @param {Attributes} [attributes] */
export function textField(label, attributes) {
  const input = h('input', { required: true, autocomplete: 'off', ...attributes });
  return { element: field(label, input), input, value: () => input.value.trim() };
}

/** @param {string} label @param {Attributes} [attributes] */
export const usernameField = (label, attributes) =>
  textField(label, { name: 'username', autocomplete: 'username', ...VERBATIM, ...attributes });

/** Takes a code, or the link that ends in it. @param {string} label @param {string} id */
export const codeField = (label, id) =>
  textField(label, { id, autocomplete: 'one-time-code', ...VERBATIM });

/** @param {string} label */
export const tokenField = (label) => textField(label, VERBATIM);

/**
 * A password, with a button that shows it, which spares typing a new one twice.
 * @param {string} label
 * @param {'current-password' | 'new-password'} purpose
 * @param {Attributes} [attributes]
 */
export function passwordField(label, purpose, attributes) {
  const marks = { type: 'password', name: purpose, autocomplete: purpose, ...VERBATIM };
  const { element, input } = textField(label, { ...marks, ...attributes });
  const toggle = h('button', { type: 'button' }, text.password.show);
  toggle.onclick = () => {
    const wasHidden = input.type === 'password';
    input.type = wasHidden ? 'text' : 'password';
    toggle.textContent = wasHidden ? text.password.hide : text.password.show;
  };
  return { element: h('div', { class: 'input-group' }, element, toggle), value: () => input.value };
}

/** Its `value` refuses a length that the server would. @param {string} label */
export function newPasswordField(label, required = true) {
  const attributes = { required, minlength: SHORTEST_PASSWORD };
  const { element, value } = passwordField(label, 'new-password', attributes);
  const checked = () => {
    const { length } = [...value().normalize()];
    if (length === 0 || (length >= SHORTEST_PASSWORD && length <= LONGEST_PASSWORD)) return value();
    throw new Refusal(text.password.wrongLength);
  };
  return { element, value: checked };
}

/** @param {string} words */
export const note = (words) => h('p', { class: 'note' }, words);

/** @param {string} words */
export const warning = (words) => h('p', { class: 'warning' }, words);

/** Goes above every password. A secure context is HTTPS, or a server on this machine. */
export const plainHttpWarning = () => !isSecureContext && warning(text.password.plainHttp);

/** @param {string} label */
export const submitButton = (label) => h('button', { class: 'primary' }, label);

/** A part that few people need. @param {string} summary @param {import('../dom.js').Child[]} content */
export const disclosure = (summary, ...content) =>
  h('details', {}, h('summary', {}, summary), h('div', { class: 'stack' }, content));
