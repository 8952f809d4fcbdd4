// The addresses of the page's views. Each is a URL fragment, so none can clash with an API path.

/** @param {string} id */
export const gameAddress = (id) => `#/games/${id}`;

/** @param {string} id */
export const reviewAddress = (id) => `#/review/${id}`;

/** @param {string} id @param {string} [rest] a view below the tournament's, or a query */
export const tournamentAddress = (id, rest = '') => `#/tournaments/${id}${rest}`;

/**
 * @param {string} name
 * @param {Record<string, string>} [clue] where to find the player if the name has changed since
 */
export const playerAddress = (name, clue) =>
  `#/players/${encodeURIComponent(name)}${clue ? `?${new URLSearchParams(clue)}` : ''}`;

/** The form for a new game, with a CPU level chosen. @param {string} kind @param {string} level */
export const levelAddress = (kind, level) => `#/?${new URLSearchParams({ kind, level })}`;

/** @param {string} next the address to come back to */
export const signInAddress = (next) => `#/sign-in?${new URLSearchParams({ next })}`;

/** @param {string} address */
export function navigateTo(address) {
  location.hash = address;
}

/**
 * Writes a view's settings into its address, so that they survive a reload. Adds no entry to the
 * browser's history.
 * @param {object} query
 */
export function saveQueryInAddress(query) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== ''));
  history.replaceState(
    history.state,
    '',
    `${location.hash.split('?')[0]}?${search}`.replace(/\?$/, ''),
  );
}
