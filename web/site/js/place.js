// What the user had done on a view, kept for each entry of the browser's history. It is put back
// after Back and Forward, and when the view is redrawn in another language.

import { byId } from './dom.js';

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

export class Place {
  /** Whatever the view wants to keep, such as how far a list was opened. @type {Record<string, any>} */
  memory = {};
  #scroll = 0;
  /** The link that had the focus. @type {string | null | undefined} */
  #link;
  /** @type {Field[]} */
  #edited = [];

  /** Notes the scroll position, the focus and what has been typed, before the view is removed. */
  save() {
    this.#scroll = scrollY;
    this.#link = document.activeElement?.closest('main a')?.getAttribute('href');
    this.#edited = fields().filter((field) => field.value !== field.defaultValue);
  }

  /** Puts back the scroll position and what had been typed. */
  restore() {
    for (const field of fields()) {
      const old = this.#edited.find(({ name }) => name === field.name);
      if (old && 'files' in old && old.files) Object.assign(field, { files: old.files });
      else if (old) field.value = old.value;
    }
    scrollTo(0, this.#scroll);
  }

  /** Focuses the link by which the view was left, or else the view. */
  focus() {
    const links = [...byId('main').querySelectorAll('a')];
    const link = links.find((it) => it.getAttribute('href') === this.#link);
    (link ?? byId('main')).focus({ preventScroll: true });
  }
}

/** The fields that keep their contents are those with a name and no password. @returns {Field[]} */
const fields = () => [
  .../** @type {NodeListOf<Field>} */ (
    byId('main').querySelectorAll(':is(input, textarea)[name]:not([type=radio], [name$=password])')
  ),
];

/** @type {Map<number, Place>} */
const places = new Map();

/** The place of the history's current entry. */
export function currentPlace() {
  if (typeof history.state !== 'number') history.replaceState(Math.random(), '');
  const place = places.get(history.state) ?? new Place();
  places.set(history.state, place);
  return place;
}

// The browser would scroll before a view has been drawn.
history.scrollRestoration = 'manual';
