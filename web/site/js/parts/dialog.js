import { h } from '../dom.js';
import { kindName } from '../text/describe.js';
import { text } from '../text/language.js';
import { isSecondOfDoubleClick } from './controls.js';

/**
 * @param {string} title
 * @param {import('../dom.js').Child[]} content
 * @param {string} [assent] the label of a button that says yes
 * @returns {Promise<boolean>} whether that button closed it
 */
function showDialog(title, content, assent) {
  const dialog = h('dialog', { class: 'card', 'aria-labelledby': 'dialog-title' });
  const close = () => dialog.close();
  // The button that asked may have been just where this one appears.
  const unlessDoubled = (/** @type {Event} */ event) =>
    isSecondOfDoubleClick(event) && event.preventDefault();
  const buttons = h(
    'p',
    { class: 'row end' },
    h('button', { type: 'button', onclick: close }, assent ? text.cancel : text.close),
    assent && h('button', { class: 'primary', value: 'yes', onclick: unlessDoubled }, assent),
  );
  const heading = h('h2', { id: 'dialog-title' }, title);
  dialog.append(h('form', { method: 'dialog', class: 'stack' }, heading, content, buttons));
  document.body.append(dialog);
  dialog.showModal();
  addEventListener('hashchange', close);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      removeEventListener('hashchange', close);
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    };
  });
}

/** @param {string} question @param {string} assent @param {Node} [detail] */
export const ask = (question, assent, detail) => showDialog(question, [detail], assent);

/** @param {string} kind @param {string[]} [houseRules] */
export function showRules(kind, houseRules = []) {
  const rules = [...(text.rules[kind] ?? []), ...houseRules].map((rule) => h('li', {}, rule));
  return showDialog(text.rulesOf(kindName(kind)), [h('ul', { class: 'stack' }, rules)]);
}
