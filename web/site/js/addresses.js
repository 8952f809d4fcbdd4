// The page's own addresses. They follow the `#`, which leaves every path to the API.

/** @param {string} id */
export const gameAddress = (id) => `#/games/${id}`;

/** @param {string} id */
export const reviewAddress = (id) => `#/review/${id}`;

/** @param {string} name */
export const playerAddress = (name) => `#/players/${encodeURIComponent(name)}`;

/** @param {string} address */
export function go(address) {
  location.hash = address;
}

/** Keeps a view's settings in its address, without a step in the history. @param {object} query */
export function keepInAddress(query) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== ''));
  history.replaceState(null, '', `${location.hash.split('?')[0]}?${search}`.replace(/\?$/, ''));
}
