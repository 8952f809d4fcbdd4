// The page's words, in the language that was chosen, or else the browser's.

import { recall, remember } from '../storage.js';

/** @typedef {typeof import('./en.js').default} Catalogue */

/** @type {Record<string, () => Promise<{default: Catalogue}>>} */
const CATALOGUES = { en: () => import('./en.js'), ja: () => import('./ja.js') };

/** @type {string} */
export let language =
  [recall('language'), ...navigator.languages.map((tag) => tag.split('-')[0])].find((code) =>
    Object.hasOwn(CATALOGUES, code),
  ) ?? 'en';

/** @type {Catalogue} */
export let text;

export async function loadLanguage(code = language) {
  text = (await CATALOGUES[code]()).default;
  language = code;
  document.documentElement.lang = code;
}

/** @param {string} code */
export async function switchLanguage(code) {
  await loadLanguage(code);
  remember('language', code);
}
