import { h } from '../dom.js';
import { toast } from '../messages.js';
import { text } from '../text/language.js';
import { button, field } from './controls.js';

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
