// Two ways to bring a part of the screen up to date without disturbing whoever is using it.

import { fill, h } from '../dom.js';

/** @typedef {import('../dom.js').Child} Child */

/** What each element was last filled with. @type {WeakMap<Element, Node>} */
const drawn = new WeakMap();

/**
 * As `fill`, but does nothing if the children look as they did last time. A press in progress
 * and an error beside a button then stay, and so do the old listeners.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function redraw(element, ...children) {
  const fresh = h('div', {}, ...children);
  if (fresh.isEqualNode(drawn.get(element) ?? null)) return;
  drawn.set(element, fresh.cloneNode(true));
  fill(element, [...fresh.childNodes]);
}

/**
 * @template Item
 * @typedef {{element: HTMLElement, show: (item: Item) => void}} Row
 */

/**
 * Makes a function that shows items as the children of `list`. An item's row lasts, with its
 * focus and what is typed in it, for as long as an item has that key.
 * @template Item
 * @param {HTMLElement} list
 * @param {(item: Item) => string | number} keyOf
 * @param {(item: Item, signal: AbortSignal) => Row<Item>} createRow the signal aborts when it goes
 * @param {AbortSignal} signal
 */
export function keyedRows(list, keyOf, createRow, signal) {
  /** @type {Map<string | number, Row<Item> & {life: AbortController}>} */
  const rows = new Map();
  const show = (/** @type {Item[]} */ items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, { element, life }] of rows) {
      if (keys.has(key)) continue;
      rows.delete(key);
      element.remove();
      life.abort();
    }
    for (const [index, item] of items.entries()) {
      const life = new AbortController();
      const row = rows.get(keyOf(item)) ?? { ...createRow(item, life.signal), life };
      rows.set(keyOf(item), row);
      row.show(item);
      const next = list.children[index] ?? null;
      if (next !== row.element) list.insertBefore(row.element, next);
    }
  };
  signal.addEventListener('abort', () => {
    for (const { life } of rows.values()) life.abort();
  });
  return show;
}

/** Whether the user is in a text field or a dialog, which nothing may take from them. */
export const isUserBusy = () => !!document.activeElement?.closest('input, textarea, dialog');
