// JSON values in local storage. The page still works if storage is disabled or full.

/** @param {string} key @returns {any} null if there is nothing */
export function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(`banmen.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function writeStored(key, value) {
  try {
    localStorage.setItem(`banmen.${key}`, JSON.stringify(value));
  } catch {
    // Storage is disabled or full, so the value will be forgotten when the page is closed.
  }
}
