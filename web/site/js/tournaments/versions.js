// Tells a window when the tournament that it shows has changed. A browser has few connections, so
// only the window that the user came to last holds a stream. Those on the same tournament hear of
// its events, and the others ask now and then.

import { get, retry, urlOf } from '../api/http.js';
import { openStream } from '../api/stream.js';
import { WindowGroup } from '../live/windows.js';
import { wait } from '../wait.js';

const REOPEN_MILLIS = 1000;
const ASK_MILLIS = 3000;

/** @typedef {{id: string, version: number}} News */

/**
 * Calls `onVersion` with a tournament's present version and later ones, until `signal` aborts.
 * @param {string} id
 * @param {(version: number) => void} onVersion
 * @param {(error: unknown) => void} onFailure
 * @param {AbortSignal} signal
 */
export function watchVersions(id, onVersion, onFailure, signal) {
  let isStreamed = false;
  /** @type {WindowGroup<News>} */
  const windows = new WindowGroup(`banmen tournaments ${location.pathname}`, {
    lead: (leading) => relay(id, (news) => windows.share(news), leading).catch(fail),
    onNewWish() {},
    onNews(news) {
      isStreamed = news.id === id;
      if (isStreamed) onVersion(news.version);
    },
  });

  /** @param {unknown} error */
  function fail(error) {
    isStreamed = false;
    onFailure(error);
  }

  async function keepAsking() {
    for (;;) {
      await wait(ASK_MILLIS, signal, 'visibilitychange');
      if (isStreamed || document.hidden) continue;
      const answer = get('/v1/tournaments/{id}', { path: { id }, signal });
      await answer.then(({ version }) => onVersion(version), onFailure);
    }
  }

  signal.addEventListener('abort', () => windows.leave());
  windows.takeLead();
  keepAsking().catch(onFailure);
}

/** @param {string} id @param {(news: News) => void} share @param {AbortSignal} signal */
async function relay(id, share, signal) {
  function connect() {
    const request = new AbortController();
    const [close, whileOpen] = [() => request.abort(), { signal: request.signal }];
    signal.addEventListener('abort', close, whileOpen);
    const stream = openStream(urlOf('/v1/tournaments/{id}/events', { id }), undefined, request);
    // A phone cuts the connections of a page in the background, and may not tell it.
    const reopen = () => document.hidden || stream.then(close, close);
    addEventListener('visibilitychange', reopen, whileOpen);
    return stream;
  }
  for (;;) {
    for await (const event of await retry(connect, signal)) {
      if (event.id) share({ id, version: Number(event.id) });
      if (event.data && JSON.parse(event.data).status === 'finished') return;
    }
    await wait(REOPEN_MILLIS, signal);
  }
}
