// Lists whose rows have a name, some details and buttons, such as devices or invitations.

import { h } from '../dom.js';

/** @typedef {import('../dom.js').Child} Child */

/** @param {Node[]} rows @param {string} whenEmpty */
export const rowList = (rows, whenEmpty) =>
  rows.length ? h('ul', { class: 'rows' }, rows) : h('p', { class: 'muted' }, whenEmpty);

/** @param {Child[]} title @param {(string | false | null)[]} details */
export const caption = (title, details) =>
  h(
    'span',
    { class: 'caption' },
    h('strong', {}, title),
    h('small', {}, details.filter(Boolean).join(' · ')),
  );

/** @param {string} label @param {string} [tone] */
export const badge = (label, tone = '') => h('span', { class: `badge ${tone}` }, label);
