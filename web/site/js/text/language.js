// The page's words, in the language that was chosen, or else the browser's.

import { readStored, writeStored } from '../storage.js';

/** @typedef {typeof import('./en.js').default} Catalogue */

/** @type {Record<string, () => Promise<{default: Catalogue}>>} */
const CATALOGUES = { en: () => import('./en.js'), ja: () => import('./ja.js') };

/** @type {string} */
export let language =
  [readStored('language'), ...navigator.languages.map((tag) => tag.split('-')[0])].find((code) =>
    Object.hasOwn(CATALOGUES, code),
  ) ?? 'en';

/** The catalogue of the current language, once `loadLanguage` has finished. @type {Catalogue} */
export let text;

/** @param {string} [code] */
export async function loadLanguage(code = language) {
  text = (await CATALOGUES[code]()).default;
  language = code;
  document.documentElement.lang = code;
}

/** Changes the language, and keeps the choice for later visits. @param {string} code */
export async function switchLanguage(code) {
  await loadLanguage(code);
  writeStored('language', code);
}

/**
 * Picks the current language from a set of translations, or English if it is not among them.
 * @template Words
 * @param {{en: Words} & Record<string, Words>} translations
 */
export const inCurrentLanguage = (translations) => translations[language] ?? translations.en;
