// Buttons and form fields.

import { h } from '../dom.js';
import { reportFailure, toast } from '../notices.js';
import { text } from '../text/language.js';

/** @typedef {import('../dom.js').Child} Child */
/** @typedef {import('../dom.js').Attributes} Attributes */

/** @param {Event} event */
export const isSecondOfDoubleClick = (event) => event instanceof MouseEvent && event.detail === 2;

/**
 * Makes an event listener that runs `work` and shows its failure as a toast. The listener ignores
 * events while `work` is running, and the second click of a double click.
 * @param {() => unknown} work
 */
function singleFlight(work) {
  let isBusy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isBusy || isSecondOfDoubleClick(event)) return;
    isBusy = true;
    try {
      await work();
    } catch (error) {
      reportFailure(error);
    }
    isBusy = false;
  };
}

/** @param {Child} label @param {() => unknown} work @param {Attributes} [attributes] */
export const button = (label, work, attributes) =>
  h('button', { type: 'button', onclick: singleFlight(work), ...attributes }, label);

/** @param {() => unknown} work @param {(Child | Child[])[]} children */
export const form = (work, ...children) =>
  h('form', { class: 'stack', onsubmit: singleFlight(work) }, ...children);

/** @param {string} label @param {Node} control */
export const field = (label, control) =>
  h('label', { class: 'field' }, h('span', {}, label), control);

/** @param {string} title @param {(Child | Child[])[]} children */
export const card = (title, ...children) =>
  h('section', { class: 'card stack' }, h('h2', {}, title), ...children);

/**
 * Makes form fields that each show one property of `values`, and write to it when changed.
 * @template {Record<string, string | boolean>} Values
 * @param {Values} values
 * @param {() => void} onChange
 */
export function boundFields(values, onChange) {
  /** @typedef {keyof Values & string} Name */
  /** @type {(name: Name, read: (input: HTMLInputElement) => unknown) => (event: Event) => void} */
  const store = (name, read) => (event) => {
    Object.assign(values, { [name]: read(/** @type {HTMLInputElement} */ (event.target)) });
    onChange();
  };
  return {
    /** @param {Name} name @param {string} legend @param {[string, Child | Child[]][]} options */
    radios(name, legend, options) {
      const radio = (/** @type {string} */ value) =>
        h('input', {
          type: 'radio',
          id: `${name}-${value}`,
          name,
          value,
          checked: value === values[name],
        });
      const labels = options.map(([value, label]) => h('label', {}, radio(value), label));
      const group = h('div', { class: `choices ${name}-choices` }, labels);
      const onchange = store(name, (input) => input.value);
      return h('fieldset', { onchange }, h('legend', {}, legend), group);
    },
    /** @param {Name} name @param {string} label @param {[string, string][]} options */
    select(name, label, options) {
      const items = options.map(([value, words]) =>
        h('option', { value, selected: value === values[name] }, words),
      );
      const onchange = store(name, (input) => input.value);
      return field(label, h('select', { id: name, onchange }, items));
    },
    /** @param {Name} name @param {string} label */
    checkbox(name, label) {
      const onchange = store(name, (input) => input.checked);
      const box = h('input', { type: 'checkbox', id: name, checked: !!values[name], onchange });
      return h('label', { class: 'check' }, box, label);
    },
  };
}

/** A value with a button that copies it. @param {string} label @param {string} value */
export function copyField(label, value) {
  const input = h('input', { readonly: true, value });
  input.onfocus = () => input.select();
  const copy = async () => {
    input.select();
    // Browsers offer `navigator.clipboard` only over HTTPS and on localhost.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else document.execCommand('copy');
    toast(text.copied);
  };
  return h('div', { class: 'input-group' }, field(label, input), button(text.copy, copy));
}
