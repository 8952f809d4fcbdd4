// Loads CSS that only some views need.

import { NetworkError } from './api/http.js';
import { h } from './dom.js';

/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/**
 * Adds a stylesheet to the page, once, after those already there. Resolves when it applies.
 * @param {URL | string} url
 */
export function loadStylesheet(url) {
  const href = `${url}`;
  const load =
    loads.get(href) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        loads.delete(href);
        reject(new NetworkError());
      };
      document.head.append(h('link', { rel: 'stylesheet', href, onload, onerror }));
    });
  loads.set(href, load);
  return load;
}
