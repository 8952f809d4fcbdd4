// Builds elements. A string always becomes a text node, so nothing that a user wrote is markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {(event: any) => unknown} Listener */
/** @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes */

/**
 * Creates an HTML element. A function among the attributes, such as `onclick`, becomes an event
 * listener. Attributes and children that are false, null or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @type {(tag: string, attributes?: Attributes, ...children: (Child | Child[])[]) => SVGElement}
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/**
 * @type {<E extends Element>(element: E, attributes: Attributes, children: (Child | Child[])[]) => E}
 */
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
 * Replaces the children of `element`. If one of them had the focus, the focus moves to the new
 * element with the same `id` or `href`.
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

/** Finds an element that `index.html` always has. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
