// Live updates. Streams are read with `fetch`, because `EventSource` cannot send a token.

import { wait } from '../wait.js';
import { get, isRefusal, persist, send, Unreachable } from './http.js';

/** The server shows a sign of life every 15 seconds. */
const SILENCE_MILLIS = 40_000;
const REOPEN_MILLIS = 300;
const GLANCE_MILLIS = 500;
const BETWEEN_GLANCES_MILLIS = 3000;

/**
 * Hands over each game of a stream until `signal` aborts, and resumes the stream when it breaks.
 *
 * A browser gives all its tabs six connections to a server. A hidden tab therefore holds none,
 * and only glances at the stream now and then.
 * @param {string} url
 * @param {(game: Api.Game) => void} onGame
 * @param {AbortSignal} signal
 */
export async function follow(url, onGame, signal) {
  const headers = new Headers();
  for (;;) {
    const line = await persist(() => open(url, headers, signal), signal);
    for await (const { event, id, data } of events(line)) {
      if (id) headers.set('Last-Event-ID', id);
      if (event === 'game') onGame(JSON.parse(data));
    }
    const pause = document.hidden ? BETWEEN_GLANCES_MILLIS : REOPEN_MILLIS;
    await wait(pause, signal, 'visibilitychange');
  }
}

/**
 * The next version of a game that is over, and so has no stream. A hidden tab does not ask.
 * @param {Api.Game} game
 * @param {AbortSignal} signal
 */
export async function nextVersion({ id, version }, signal) {
  for (;;) {
    // This is the request that is retried: a long poll would be slow to show a mended connection.
    const game = await get('/v1/games/{id}', { path: { id }, signal });
    if (game.version > version) return game;
    const isAnswered = await longPoll(`/v1/games/${id}?after=${version}`, signal);
    do await wait(isAnswered ? REOPEN_MILLIS : BETWEEN_GLANCES_MILLIS, signal, 'visibilitychange');
    while (document.hidden);
  }
}

/** @param {string} url @param {AbortSignal} signal @returns {Promise<boolean>} whether it was answered */
async function longPoll(url, signal) {
  if (document.hidden) return false;
  const line = new AbortController();
  const hangUp = () => line.abort();
  signal.addEventListener('abort', hangUp, { signal: line.signal });
  wait(SILENCE_MILLIS, line.signal, 'visibilitychange', 'offline').then(hangUp, hangUp);
  // A browser's cache would hold this back behind the same request from another tab.
  const answer = await send(url, { cache: 'no-store', signal: line.signal }).catch(() => null);
  hangUp();
  return answer !== null;
}

/** @param {string} url @param {Headers} headers @param {AbortSignal} signal */
async function open(url, headers, signal) {
  signal.throwIfAborted();
  const line = new AbortController();
  const hangUp = () => line.abort(new Unreachable());
  let timer = setTimeout(hangUp, SILENCE_MILLIS);
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(hangUp, document.hidden ? GLANCE_MILLIS : SILENCE_MILLIS);
  };
  const whileOpen = { signal: line.signal };
  signal.addEventListener('abort', () => line.abort(), whileOpen);
  addEventListener('offline', hangUp, whileOpen);
  try {
    const { body } = await send(url, { headers, ...whileOpen });
    addEventListener('visibilitychange', expectMore, whileOpen);
    return { body, expectMore, hangUp };
  } catch (error) {
    hangUp();
    // These pass, and nothing else would tell the page of the next move.
    const isPassing = isRefusal(error, 'rate_limited', 'limit_reached', 'internal');
    throw isPassing ? new Unreachable() : error;
  }
}

/**
 * The fields of each event, until the line ends or breaks. A game's JSON is a single line.
 * @param {Awaited<ReturnType<typeof open>>} line
 * @returns {AsyncGenerator<Record<string, string>>}
 */
async function* events({ body, expectMore, hangUp }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (;;) {
    expectMore();
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) return hangUp();
    const blocks = (unfinished + chunk.value).split('\n\n');
    unfinished = blocks.pop() ?? '';
    for (const block of blocks) {
      const fields = block.split('\n').map((line) => line.split(/: ?(.*)/s));
      yield Object.fromEntries(fields);
    }
  }
}
