// Live updates of the player's own games, and of every game that a window shows. Over HTTP/1.1 a
// browser allows six connections to a server, so one window holds one stream for all the others.

import { setFailing } from '../api/connection.js';
import { NetworkError, retry } from '../api/http.js';
import { openStream } from '../api/stream.js';
import { isAbort, reportFailure } from '../messages.js';
import { me, session } from '../session.js';
import { readStored, writeStored } from '../storage.js';
import { wait } from '../wait.js';
import { WindowGroup } from './windows.js';

/** The most games that the server follows on one stream. */
const MOST_GAMES = 100;
/** The pause before a stream is reopened. Wishes that come meanwhile share the new stream. */
const REOPEN_MILLIS = 150;

/** @typedef {{game?: Api.Game, eventId?: string, isLost?: boolean}} News */
/** @typedef {(game: Api.Game) => void} Listener */

/**
 * Dispatches `open` in the window that has opened the stream, and `progress` in every window when
 * an event has been passed on.
 */
export const feed = new EventTarget();

/** Each listener with the id of its game, or null for all games. @type {Map<Listener, string?>} */
const listeners = new Map();
/** @type {WindowGroup<News>} */
let windows;
let token = me?.token;
/** @type {string | undefined} */
let lastEventId;
let request = new AbortController();

/** Whether this is the one window that works for all. */
export const isLeader = () => windows.isLeader;

/** Calls `listener` with every game that arrives. A version can come twice. @param {Listener} listener */
export const onEveryGame = (listener) => listeners.set(listener, null);

/**
 * Calls `onGame` with a game's present state and each later one, until `signal` aborts. A version
 * can come twice.
 * @param {string} id
 * @param {Listener} onGame
 * @param {AbortSignal} signal
 */
export function watchGame(id, onGame, signal) {
  listeners.set(onGame, id);
  sendWishes();
  signal.addEventListener('abort', () => {
    listeners.delete(onGame);
    sendWishes();
  });
}

/** Makes the next visit begin with the games that end from now on. */
export function saveProgress() {
  if (token && lastEventId) writeStored('progress', { token, lastEventId });
}

const sendWishes = () => windows.wish([...listeners.values()].flatMap((id) => id ?? []));

/** @param {News} news */
function onNews({ game, eventId, isLost = false }) {
  setFailing(feed, isLost);
  for (const [listener, id] of listeners) if (game && (id ?? game.id) === game.id) listener(game);
  if (!eventId) return;
  lastEventId = eventId;
  feed.dispatchEvent(new Event('progress'));
}

/**
 * Opens the stream for what the windows want now. Resolves to null if they want something else
 * before it is open.
 * @param {AbortSignal} signal
 */
async function connect(signal) {
  const attempt = new AbortController();
  request = attempt;
  signal.addEventListener('abort', () => attempt.abort(), { signal: attempt.signal });
  const games = windows.wishes.slice(0, MOST_GAMES).join();
  if (!games && !token) {
    windows.share({ isLost: false });
    await new Promise((resolve) => attempt.signal.addEventListener('abort', resolve));
    return null;
  }
  const url = games ? `/v1/events?games=${games}` : '/v1/me/events';
  return openStream(url, token && lastEventId, attempt).catch((error) => {
    signal.throwIfAborted();
    if (isAbort(error)) return null;
    windows.share({ isLost: error instanceof NetworkError });
    throw error;
  });
}

/** @param {AbortSignal} signal */
async function relay(signal) {
  for (;;) {
    const events = await retry(() => connect(signal), signal);
    if (events) {
      windows.share({ isLost: false });
      feed.dispatchEvent(new Event('open'));
    }
    for await (const { event, id, data = '' } of events ?? []) {
      signal.throwIfAborted();
      windows.share({ game: event === 'game' ? JSON.parse(data) : undefined, eventId: id });
    }
    await wait(REOPEN_MILLIS, signal);
  }
}

/** Joins the windows that have the same player, since a game looks different to each player. */
function join() {
  windows = new WindowGroup(`banmen ${location.pathname} ${token}`, {
    lead: (signal) => relay(signal).catch(reportFailure),
    onNewWish: () => request.abort(),
    onNews,
  });
  sendWishes();
  windows.takeLead();
}

function start() {
  token = me?.token;
  const saved = readStored('progress');
  lastEventId = saved?.token === token ? saved?.lastEventId : undefined;
  join();
}

session.addEventListener('change', () => {
  if (token === me?.token) return;
  windows.leave();
  start();
});
// A phone cuts the connections of a page in the background, and may not tell it.
addEventListener('visibilitychange', () => document.hidden || request.abort());
addEventListener('pagehide', () => windows.leave());
addEventListener('pageshow', ({ persisted }) => persisted && join());
start();
