// Whether the server can be reached.

/** Dispatches `change` when `isConnectionLost` changes. */
export const connection = new EventTarget();

/** The requests and streams whose last attempt failed. */
const failing = new Set();

export const isConnectionLost = () => failing.size > 0;

/** @param {unknown} source stands for one request or stream @param {boolean} isFailing */
export function setFailing(source, isFailing) {
  const wasLost = isConnectionLost();
  if (isFailing) failing.add(source);
  else failing.delete(source);
  if (wasLost !== isConnectionLost()) connection.dispatchEvent(new Event('change'));
}
