// Requests to the API, typed by its OpenAPI document.

import { dropToken, me } from '../session.js';
import { wait } from '../wait.js';
import { setFailing } from './connection.js';

/** An error response from the API, with its problem document. */
export class ApiError extends Error {
  /** @param {Api.Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** The request got no answer from the server: the network failed, or a proxy answered instead. */
export class NetworkError extends Error {}

/**
 * Whether `error` is an API error with one of `codes`.
 * @param {unknown} error
 * @param {string[]} codes
 */
export const isApiError = (error, ...codes) =>
  error instanceof ApiError && codes.includes(error.problem.code);

/**
 * Makes a `catch` handler that rethrows an API error with the general `code` as `exactCode`, for
 * which the page has a more helpful message. Other errors are rethrown unchanged.
 * @param {string} code
 * @param {string} exactCode
 * @returns {(error: unknown) => never}
 */
export const remapErrorCode = (code, exactCode) => (error) => {
  if (!(error instanceof ApiError && error.problem.code === code)) throw error;
  throw new ApiError({ ...error.problem, code: exactCode });
};

/** Short, because after an outage the server allows only a few seconds to reconnect. */
const LONGEST_RETRY_MILLIS = 2000;
let clockSkew = 0;

/** The server's current time in milliseconds. A game's deadline is in the server's time. */
export const serverNow = () => Date.now() + clockSkew;

/** A new idempotency key. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** @type {Api.Caller<'get'>} */
export const get = (path, input) => call('GET', path, input);
/** @type {Api.Caller<'post'>} */
export const post = (path, input) => call('POST', path, input);
/** @type {Api.Caller<'patch'>} */
export const patch = (path, input) => call('PATCH', path, input);
/** @type {Api.Caller<'put'>} */
export const put = (path, input) => call('PUT', path, input);
/** @type {Api.Caller<'delete'>} */
export const remove = (path, input) => call('DELETE', path, input);

/**
 * Fills in a path of the API's document, and adds the query's values that are given.
 * @param {string} template
 * @param {any} [path]
 * @param {any} [query]
 */
export function urlOf(template, path, query = {}) {
  const filled = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name]));
  const given = Object.entries(query).filter(([, value]) => value != null);
  return given.length ? `${filled}?${new URLSearchParams(given)}` : filled;
}

/**
 * Sends a request and returns its JSON answer. With a `signal`, the request is retried until the
 * server answers or the signal aborts. Every attempt at a POST carries the same idempotency key,
 * so the server applies it once.
 * @param {string} method
 * @param {string} template
 * @param {{path?: any, query?: any, body?: unknown} & Api.Delivery} [input]
 */
async function call(method, template, { path, query, body, signal, key, patience, sender } = {}) {
  const url = urlOf(template, path, query);
  const headers = new Headers();
  if (method === 'POST' && signal) headers.set('Idempotency-Key', key ?? newKey());
  const attempt = async () => {
    const limit = patience ? AbortSignal.timeout(patience) : signal;
    const init = { method, headers, signal: limit, body: JSON.stringify(body) };
    const response = await send(url, init, sender);
    return response.status === 204 ? null : response.json().catch(throwNetworkError(limit));
  };
  return signal ? retry(attempt, signal) : attempt();
}

/**
 * Sends a request once.
 * @param {string} url
 * @param {RequestInit} init
 * @param {Api.Sender} sender
 */
export async function send(url, init, sender = me) {
  const headers = new Headers(init.headers);
  if (sender) headers.set('Authorization', `Bearer ${sender.token}`);
  // The URL is relative, so that the page also works under a path of a reverse proxy.
  const response = await fetch(`.${url}`, { ...init, headers }).catch(
    throwNetworkError(init.signal),
  );
  updateClockSkew(response);
  return check(response, sender, init.signal);
}

/**
 * Returns a successful response, and throws any other as an error.
 * @param {Response} response
 * @param {Api.Sender} sender
 * @param {AbortSignal | null} [signal]
 */
export async function check(response, sender, signal) {
  if (response.ok) return response;
  if (response.headers.get('Content-Type') !== 'application/problem+json') throw new NetworkError();
  const problem = await response.json().catch(throwNetworkError(signal));
  if (response.status === 401 && sender) dropToken(sender.token);
  throw new ApiError(problem);
}

/**
 * Makes a `catch` handler for a failed `fetch`. An abort stays an abort, but a timeout does not.
 * @param {AbortSignal | null} [signal]
 */
const throwNetworkError = (signal) => () => {
  if (signal?.reason?.name !== 'TimeoutError') signal?.throwIfAborted();
  throw new NetworkError();
};

/**
 * Measures how far the server's clock is from the browser's. The `Date` header has only whole
 * seconds, so a difference of up to two seconds is ignored.
 * @param {Response} response
 */
function updateClockSkew(response) {
  const skew = Date.parse(response.headers.get('Date') ?? '') + 500 - Date.now();
  clockSkew = Math.abs(skew) > 2000 ? skew : 0;
}

/**
 * Repeats `attempt`, with exponential backoff, while the server is unreachable or unavailable.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {AbortSignal} signal
 */
export async function retry(attempt, signal) {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof NetworkError || isApiError(error, 'busy', 'storage_unavailable'))) {
          throw error;
        }
      }
      failures++;
      setFailing(attempt, true);
      const pause = Math.min(250 * 2 ** failures, LONGEST_RETRY_MILLIS);
      // Jitter keeps all browsers from reconnecting at the same moment after a server restart.
      await wait(pause * (1 - Math.random() / 2), signal, 'online');
    }
  } finally {
    setFailing(attempt, false);
  }
}
