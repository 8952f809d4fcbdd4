// Buttons and form fields.

import { h } from '../dom.js';
import { isAbort, reportFailure } from '../messages.js';
import { failure } from './failure.js';

/** @typedef {import('../dom.js').Child} Child */
/** @typedef {import('../dom.js').Attributes} Attributes */

/** @param {Event} event */
export const isSecondOfDoubleClick = (event) => event instanceof MouseEvent && event.detail === 2;

/**
 * Makes an event listener that runs `work`, and shows a failure beside the control. The listener
 * ignores a disabled control, events while `work` is running, and the second click of a double click.
 * @param {() => unknown} work
 */
function singleFlight(work) {
  let isBusy = false;
  /** @param {Element} control */
  async function run(control) {
    const host = control.querySelector('.submit-bar') ?? control.closest('.row, .stack');
    const shown = host?.querySelector(':scope > .failure');
    if (shown?.contains(document.activeElement)) host?.querySelector('button')?.focus();
    shown?.remove();
    isBusy = true;
    try {
      await work();
    } catch (error) {
      if (!host?.isConnected || isAbort(error)) reportFailure(error);
      else
        host.appendChild(failure(error, () => run(control))).scrollIntoView({ block: 'nearest' });
    }
    isBusy = false;
  }
  return (/** @type {Event} */ event) => {
    const control = /** @type {Element} */ (event.currentTarget);
    event.preventDefault();
    if (!isBusy && !control.ariaDisabled && !isSecondOfDoubleClick(event)) run(control);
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
 * @param {(name: keyof Values) => void} onChange
 */
export function boundFields(values, onChange) {
  /** @typedef {keyof Values & string} Name */
  /** @type {(name: Name, read: (input: HTMLInputElement) => unknown) => (event: Event) => void} */
  const store = (name, read) => (event) => {
    Object.assign(values, { [name]: read(/** @type {HTMLInputElement} */ (event.target)) });
    onChange(name);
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
      const group = h('div', { class: 'choices' }, labels);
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
