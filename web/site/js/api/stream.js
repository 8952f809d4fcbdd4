// Live updates. Streams are read with `fetch`, because `EventSource` cannot send a token.

import { wait } from '../wait.js';
import { get, isApiError, NetworkError, retry, send } from './http.js';

/** A stream that is silent for this long is broken: the server sends a heartbeat every 15 s. */
const IDLE_TIMEOUT_MILLIS = 40_000;
const RECONNECT_MILLIS = 300;
const HIDDEN_IDLE_TIMEOUT_MILLIS = 500;
const SLOW_RECONNECT_MILLIS = 3000;

/**
 * Calls `onGame` for each game in an event stream until `signal` aborts. Resumes a broken stream.
 *
 * A browser allows six connections to a server across all its tabs. To leave them free, a hidden
 * tab connects only briefly, every few seconds.
 * @param {string} url
 * @param {(game: Api.Game) => void} onGame
 * @param {AbortSignal} signal
 */
export async function subscribe(url, onGame, signal) {
  const headers = new Headers();
  for (;;) {
    const stream = await retry(() => open(url, headers, signal), signal);
    for await (const { event, id, data } of events(stream)) {
      if (id) headers.set('Last-Event-ID', id);
      if (event === 'game') onGame(JSON.parse(data));
    }
    const pause = document.hidden ? SLOW_RECONNECT_MILLIS : RECONNECT_MILLIS;
    await wait(pause, signal, 'visibilitychange');
  }
}

/**
 * Waits for the next version of a game that is over. Such a game has no event stream, so this
 * long-polls, and pauses while the tab is hidden.
 * @param {Api.Game} game
 * @param {AbortSignal} signal
 */
export async function nextVersion({ id, version }, signal) {
  for (;;) {
    // Only this plain request is retried. A retried long poll would keep "Connection lost" on the
    // screen until its answer came, long after the connection was back.
    const game = await get('/v1/games/{id}', { path: { id }, signal });
    if (game.version > version) return game;
    const isAnswered = await longPoll(`/v1/games/${id}?after=${version}`, signal);
    do
      await wait(isAnswered ? RECONNECT_MILLIS : SLOW_RECONNECT_MILLIS, signal, 'visibilitychange');
    while (document.hidden);
  }
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether it was answered
 */
async function longPoll(url, signal) {
  if (document.hidden) return false;
  const request = new AbortController();
  const disconnect = () => request.abort();
  signal.addEventListener('abort', disconnect, { signal: request.signal });
  wait(IDLE_TIMEOUT_MILLIS, request.signal, 'visibilitychange', 'offline').then(
    disconnect,
    disconnect,
  );
  // Without `no-store`, the browser queues this request behind an identical one from another tab.
  const answer = await send(url, { cache: 'no-store', signal: request.signal }).catch(() => null);
  disconnect();
  return answer !== null;
}

/**
 * Opens an event stream that disconnects when idle or offline.
 * @param {string} url
 * @param {Headers} headers
 * @param {AbortSignal} signal
 */
async function open(url, headers, signal) {
  signal.throwIfAborted();
  const request = new AbortController();
  const disconnect = () => request.abort(new NetworkError());
  let timer = setTimeout(disconnect, IDLE_TIMEOUT_MILLIS);
  const resetIdleTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(
      disconnect,
      document.hidden ? HIDDEN_IDLE_TIMEOUT_MILLIS : IDLE_TIMEOUT_MILLIS,
    );
  };
  const whileOpen = { signal: request.signal };
  signal.addEventListener('abort', () => request.abort(), whileOpen);
  addEventListener('offline', disconnect, whileOpen);
  try {
    const { body } = await send(url, { headers, ...whileOpen });
    addEventListener('visibilitychange', resetIdleTimer, whileOpen);
    return { body, resetIdleTimer, disconnect };
  } catch (error) {
    disconnect();
    // Temporary errors are retried like network errors: without its stream the page misses moves.
    const isTemporary = isApiError(error, 'rate_limited', 'limit_reached', 'internal');
    throw isTemporary ? new NetworkError() : error;
  }
}

/**
 * Yields the fields of each event, until the stream ends or breaks. A game's JSON is a single line.
 * @param {Awaited<ReturnType<typeof open>>} stream
 * @returns {AsyncGenerator<Record<string, string>>}
 */
async function* events({ body, resetIdleTimer, disconnect }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (;;) {
    resetIdleTimer();
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) return disconnect();
    const blocks = (unfinished + chunk.value).split('\n\n');
    unfinished = blocks.pop() ?? '';
    for (const block of blocks) {
      const fields = block.split('\n').map((line) => line.split(/: ?(.*)/s));
      yield Object.fromEntries(fields);
    }
  }
}
