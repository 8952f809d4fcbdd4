// Reads server-sent events with `fetch`, because `EventSource` cannot send a token.

import { isApiError, NetworkError, send } from './http.js';

/** A stream that is silent for this long is broken: the server sends a heartbeat every 15 s. */
const IDLE_TIMEOUT_MILLIS = 40_000;

/**
 * Opens an event stream. Its events end when it breaks or falls silent, when the browser goes
 * offline, or when `request` is aborted.
 * @param {string} url
 * @param {string | undefined} lastEventId
 * @param {AbortController} request
 */
export async function openStream(url, lastEventId, request) {
  const { signal } = request;
  const disconnect = () => request.abort(new NetworkError());
  let timer = 0;
  const resetIdleTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(disconnect, IDLE_TIMEOUT_MILLIS);
  };
  resetIdleTimer();
  signal.addEventListener('abort', () => clearTimeout(timer));
  addEventListener('offline', disconnect, { signal });
  try {
    const headers = new Headers(lastEventId ? { 'Last-Event-ID': lastEventId } : {});
    // Without `no-store`, the browser queues this request behind an identical one that is closing.
    const { body } = await send(url, { headers, signal, cache: 'no-store' });
    return events(body, resetIdleTimer, disconnect);
  } catch (error) {
    disconnect();
    // Temporary errors count as network errors: without its stream the page misses moves.
    const isTemporary = isApiError(error, 'rate_limited', 'limit_reached', 'internal');
    throw isTemporary ? new NetworkError() : error;
  }
}

/**
 * Yields the fields of each event. An event's data is a single line.
 * @param {Response['body']} body
 * @param {() => void} onChunk
 * @param {() => void} onEnd
 * @returns {AsyncGenerator<Record<string, string | undefined>>}
 */
async function* events(body, onChunk, onEnd) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) return onEnd();
    onChunk();
    const blocks = (unfinished + chunk.value).split('\n\n');
    unfinished = blocks.pop() ?? '';
    for (const block of blocks) {
      yield Object.fromEntries(block.split('\n').map((line) => line.split(/: ?(.*)/s)));
    }
  }
}
