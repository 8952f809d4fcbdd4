// What this browser remembers. Where storage is forbidden or full, the page works without it.

/** @param {string} key @returns {any} null if there is nothing */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`banmen.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`banmen.${key}`, JSON.stringify(value));
  } catch {
    // It lasts until the page is closed.
  }
}
