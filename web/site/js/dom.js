// Builds elements. A string always becomes a text node, so nothing that a user wrote is markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {(event: any) => unknown} Listener */
/** @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes */

/**
 * An attribute that is a function listens to the event after its `on`. One that is false or has
 * no value is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Child | Child[])[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @type {<E extends Element>(element: E, attributes: Attributes, children: (Child | Child[])[]) => E} */
const build = (element, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, '');
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
};

/**
 * Replaces what is in `element`. If that held the focus, its successor with the same `id` or
 * `href` gets it.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const identity = (/** @type {Element} */ it) => it.id || it.getAttribute('href');
  const { activeElement } = document;
  const focused = activeElement && element.contains(activeElement) && identity(activeElement);
  const present = children.flat().filter((child) => child !== false && child != null);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  if (!focused) return;
  const successor = [...element.querySelectorAll('*')].find((it) => identity(it) === focused);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** One of the elements of `index.html`. @param {string} id */
export const fixture = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
