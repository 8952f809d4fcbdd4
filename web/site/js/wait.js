/**
 * Ends after `millis`, or at the first of the window's events named in `wakers`. Rejects if
 * `signal` aborts.
 * @param {number} millis
 * @param {AbortSignal} signal
 * @param {string[]} wakers
 */
export async function wait(millis, signal, ...wakers) {
  signal.throwIfAborted();
  const over = new AbortController();
  let timer = 0;
  await new Promise((wake) => {
    timer = setTimeout(wake, millis);
    signal.addEventListener('abort', wake, { signal: over.signal });
    for (const event of wakers) addEventListener(event, wake, { signal: over.signal });
  });
  clearTimeout(timer);
  over.abort();
  signal.throwIfAborted();
}
