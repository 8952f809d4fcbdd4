// Modal dialogs.

import { h } from '../dom.js';
import { text } from '../text/language.js';
import { form, isSecondOfDoubleClick } from './controls.js';

/**
 * @param {string} title
 * @param {import('../dom.js').Child[]} content
 * @param {string} [confirmLabel] adds a button that confirms
 * @param {() => unknown} [work] is done on confirming. If it fails, the dialog stays and says why.
 * @returns {Promise<boolean>} whether the user confirmed
 */
export function showDialog(title, content, confirmLabel, work) {
  const dialog = h('dialog', { class: 'card', 'aria-labelledby': 'dialog-title' });
  const close = () => dialog.close();
  // The confirm button can appear under the pointer, so a double click that opens the dialog
  // must not also confirm it.
  const ignoreDoubleClick = (/** @type {Event} */ event) =>
    isSecondOfDoubleClick(event) && event.preventDefault();
  const buttons = h(
    'p',
    { class: 'row end' },
    h('button', { type: 'button', onclick: close }, confirmLabel ? text.cancel : text.close),
    confirmLabel && h('button', { class: 'primary', onclick: ignoreDoubleClick }, confirmLabel),
  );
  const heading = h('h2', { id: 'dialog-title' }, title);
  const confirm = async () => {
    await work?.();
    dialog.close('yes');
  };
  dialog.append(form(confirm, heading, content, buttons));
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

/** @param {string} question @param {string} confirmLabel @param {Node} [detail] */
export const askToConfirm = (question, confirmLabel, detail) =>
  showDialog(question, [detail], confirmLabel);
