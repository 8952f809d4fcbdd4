import { moduleOf } from '../kinds.js';
import { loadStylesheet } from '../stylesheet.js';

const SHEETS = ['account', 'tables', 'boards', 'tournaments', 'rounds'];

/** Loads the styles of a tournament's views, with those of its pieces. @param {string} kind */
export function loadStyles(kind) {
  const urls = [...SHEETS.map((name) => `web/css/${name}.css`), moduleOf(kind).stylesheet];
  return Promise.all(urls.map((url) => url && loadStylesheet(url)));
}
