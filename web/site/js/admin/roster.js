// Choosing a member: from a menu in a club, or by typing the name on a server with too many.

import { get } from '../api/http.js';
import { h } from '../dom.js';
import { boundFields, field } from '../parts/controls.js';
import { explainToAdmin } from './refusals.js';

const LONGEST_MENU = 200;

/**
 * Makes a field that shows the name in `values[key]`, and writes to it.
 * @callback MemberField
 * @param {Record<string, string>} values
 * @param {string} key
 * @param {{label: string, nobody: string}} words
 * @param {() => void} onChange
 * @returns {HTMLElement}
 */

/** @param {AbortSignal} signal @returns {Promise<MemberField>} */
export async function loadMemberField(signal) {
  const request = get('/v1/admin/players', { query: { limit: LONGEST_MENU }, signal });
  const { items, next } = await request.catch(explainToAdmin());
  /** @type {[string, string][]} */
  const menu = items.map(({ name }) => [name, name]);
  return (values, key, { label, nobody }, onChange) => {
    if (!next) return boundFields(values, onChange).select(key, label, [['', nobody], ...menu]);
    const input = h('input', { id: key, value: values[key], maxlength: 32, autocomplete: 'off' });
    input.onchange = () => {
      values[key] = input.value.trim();
      onChange();
    };
    return field(label, input);
  };
}
