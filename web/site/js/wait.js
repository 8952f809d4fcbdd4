/**
 * Resolves after `millis`, or sooner if the window gets one of `wakeEvents`. Rejects if `signal`
 * aborts.
 * @param {number} millis
 * @param {AbortSignal} signal
 * @param {string[]} wakeEvents
 */
export async function wait(millis, signal, ...wakeEvents) {
  signal.throwIfAborted();
  const listeners = new AbortController();
  let timer = 0;
  await new Promise((wake) => {
    timer = setTimeout(wake, millis);
    signal.addEventListener('abort', wake, { signal: listeners.signal });
    for (const event of wakeEvents) addEventListener(event, wake, { signal: listeners.signal });
  });
  clearTimeout(timer);
  listeners.abort();
  signal.throwIfAborted();
}
