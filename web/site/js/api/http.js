// Requests to the API, typed by its OpenAPI document.

import { dropToken, me } from '../session.js';
import { wait } from '../wait.js';

/** The server's "no". */
export class Refusal extends Error {
  /** @param {Api.Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** No answer came from the server itself. */
export class Unreachable extends Error {}

/** @param {unknown} error @param {string[]} codes */
export const isRefusal = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.problem.code);

/**
 * Rethrows a refusal under a code of the page's own, where the request shows what `code` is about.
 * @param {string} code
 * @param {string} exactCode
 * @returns {(error: unknown) => never}
 */
export const meaning = (code, exactCode) => (error) => {
  if (!(error instanceof Refusal && error.problem.code === code)) throw error;
  throw new Refusal({ ...error.problem, code: exactCode });
};

/** Raises `lost` and `mended`. */
export const connection = new EventTarget();

const LONGEST_RETRY_MILLIS = 4000;
let failingRequests = 0;
let clockSkew = 0;

/** The server's time in milliseconds, against which deadlines run. */
export const serverNow = () => Date.now() + clockSkew;

/** @type {Api.Caller<'get'>} */
export const get = (path, input) => call('GET', path, input);
/** @type {Api.Caller<'post'>} */
export const post = (path, input) => call('POST', path, input);
/** @type {Api.Caller<'patch'>} */
export const patch = (path, input) => call('PATCH', path, input);

/**
 * With a `signal` the request is repeated until the server answers or the signal aborts. Every
 * attempt has the same idempotency key, so a change to a game is made once.
 * @param {string} method
 * @param {string} template
 * @param {{path?: any, query?: any, body?: unknown, file?: Blob, signal?: AbortSignal}} [input]
 */
async function call(method, template, { path, query = {}, body, file, signal } = {}) {
  const filled = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name]));
  const given = Object.entries(query).filter(([, value]) => value != null);
  const url = given.length ? `${filled}?${new URLSearchParams(given)}` : filled;
  const headers = new Headers();
  if (method === 'POST' && signal) {
    headers.set('Idempotency-Key', crypto.getRandomValues(new Uint32Array(4)).join('-'));
  }
  const attempt = async () => {
    const response = await send(url, {
      method,
      headers,
      signal,
      body: file ?? JSON.stringify(body),
    });
    return response.json().catch(unreachable(signal));
  };
  return signal ? persist(attempt, signal) : attempt();
}

/**
 * One attempt, as the present player unless `init` names another.
 * @param {string} url
 * @param {RequestInit} init
 */
export async function send(url, init) {
  const headers = new Headers(init.headers);
  const sender = headers.has('Authorization') ? null : me;
  if (sender) headers.set('Authorization', `Bearer ${sender.token}`);
  // Relative, so that the page also works under a proxy's path.
  const response = await fetch(`.${url}`, { ...init, headers }).catch(unreachable(init.signal));
  noteServerTime(response);
  if (response.ok) return response;
  if (response.headers.get('Content-Type') !== 'application/problem+json') throw new Unreachable();
  const problem = await response.json().catch(unreachable(init.signal));
  if (response.status === 401 && sender) dropToken(sender.token);
  throw new Refusal(problem);
}

/** @param {AbortSignal | null} [signal] */
const unreachable = (signal) => () => {
  signal?.throwIfAborted();
  throw new Unreachable();
};

/** `Date` has whole seconds, so only a larger difference is believed. @param {Response} response */
function noteServerTime(response) {
  const skew = Date.parse(response.headers.get('Date') ?? '') + 500 - Date.now();
  clockSkew = Math.abs(skew) > 2000 ? skew : 0;
}

/**
 * Repeats `attempt` for as long as the server is out of reach or of service.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {AbortSignal} signal
 */
export async function persist(attempt, signal) {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof Unreachable || isRefusal(error, 'busy', 'storage_unavailable'))) {
          throw error;
        }
      }
      if (failures++ === 0 && failingRequests++ === 0) connection.dispatchEvent(new Event('lost'));
      const pause = Math.min(250 * 2 ** failures, LONGEST_RETRY_MILLIS);
      // The chance spreads out the browsers that a restart has dropped together.
      await wait(pause * (1 - Math.random() / 2), signal, 'online');
    }
  } finally {
    if (failures > 0 && --failingRequests === 0) connection.dispatchEvent(new Event('mended'));
  }
}
