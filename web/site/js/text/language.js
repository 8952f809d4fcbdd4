// The page's words, in the language that was chosen, or else the browser's. A language is a folder
// of parts, and a part is fetched when a view first needs it.

import { readStored, writeStored } from '../storage.js';

const LANGUAGES = ['en', 'ja'];

/** @type {string} */
export let language =
  [readStored('language'), ...navigator.languages.map((tag) => tag.split('-')[0])].find((code) =>
    LANGUAGES.includes(code),
  ) ?? 'en';

/** The parts that have been loaded, in the current language. */
export const text = /** @type {Wording.Catalogue} */ ({});

/** @type {Set<Wording.Part>} */
const loaded = new Set();

/** @param {string} code @param {Wording.Part[]} parts */
const fetchParts = (code, parts) =>
  Promise.all(parts.map(async (part) => (await import(`./${code}/${part}.js`)).default));

/** Adds parts to `text`. @param {Wording.Part[]} parts @returns {Promise<void>} */
export async function loadWords(...parts) {
  const code = language;
  const fetched = await fetchParts(code, parts);
  if (code !== language) return loadWords(...parts);
  Object.assign(text, ...fetched);
  for (const part of parts) loaded.add(part);
  document.documentElement.lang = code;
}

/** Changes the language, and keeps the choice for later visits. @param {string} code */
export async function switchLanguage(code) {
  // Fetched first, so that a failure leaves the page in one language.
  await fetchParts(code, [...loaded]);
  language = code;
  writeStored('language', code);
  await loadWords(...loaded);
}

/**
 * Picks the current language from a set of translations, or English if it is not among them.
 * @template Words
 * @param {{en: Words} & Record<string, Words>} translations
 */
export const inCurrentLanguage = (translations) => translations[language] ?? translations.en;
