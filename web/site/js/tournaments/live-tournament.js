// One tournament with its standings, kept up to date, and the way to send it commands.

import { get, isApiError } from '../api/http.js';
import { reportFailure } from '../messages.js';
import { showView } from '../router.js';
import { me } from '../session.js';
import { wait } from '../wait.js';
import { explainRefusal } from './refusals.js';
import { watchVersions } from './versions.js';

/** However fast a tournament changes, it is fetched no more often than this. */
const SHORTEST_GAP_MILLIS = 1000;

/** @param {string} id @param {AbortSignal} signal */
async function fetchState(id, signal) {
  const input = { path: { id }, signal };
  // In this order, so that the standings are no older than the version that they are kept under.
  const tournament = await get('/v1/tournaments/{id}', input);
  return { tournament, standings: (await get('/v1/tournaments/{id}/standings', input)).items };
}

export class LiveTournament {
  tournament;
  standings;
  signal;
  /** @type {() => unknown} */
  #draw = () => null;
  #following = new AbortController();
  #newestVersion = 0;
  #isCatchingUp = false;
  #enqueueDrawing = createQueue();
  #enqueueCommand = createQueue();

  /** @param {string} id @param {AbortSignal} signal */
  static async open(id, signal) {
    return new LiveTournament(await fetchState(id, signal), signal);
  }

  /** @param {Awaited<ReturnType<typeof fetchState>>} state @param {AbortSignal} signal */
  constructor({ tournament, standings }, signal) {
    this.tournament = tournament;
    this.standings = standings;
    this.signal = signal;
    signal.addEventListener('abort', () => this.#following.abort());
  }

  /** The path parameter and abort signal for a request about this tournament. */
  get requestOptions() {
    return { path: { id: this.tournament.id }, signal: this.signal };
  }

  /** The viewer's line, if they have entered. At a real board a guest can bear the viewer's name. */
  get ownStanding() {
    const standing = this.standings.find(({ name }) => name === me?.name);
    return standing?.withdrawn || this.tournament.entered ? standing : undefined;
  }

  /** Calls `draw` now, and after every change. @param {() => unknown} draw */
  async follow(draw) {
    this.#draw = draw;
    await this.redraw();
    this.signal.throwIfAborted();
    const { id, status } = this.tournament;
    if (status === 'finished') return;
    const onVersion = (/** @type {number} */ version) => this.#catchUp(version).catch(fail);
    watchVersions(id, onVersion, fail, this.#following.signal);
  }

  /** Draws again what is known. */
  redraw() {
    return this.#enqueueDrawing(this.#draw);
  }

  /**
   * Sends a command after those before it, so that a round is not paired ahead of its last result.
   * A refusal is put into the user's words.
   * @template Answer
   * @param {() => Promise<Answer>} request
   */
  send(request) {
    return this.#enqueueCommand(request).catch(explainRefusal);
  }

  /** As `send`, and then shows what came of it. @param {() => Promise<unknown>} request */
  async command(request) {
    await this.send(request);
    await this.refresh();
  }

  refresh() {
    return this.#enqueueDrawing(async () => {
      Object.assign(this, await fetchState(this.tournament.id, this.signal));
      if (this.tournament.status === 'finished') this.#following.abort();
      await this.#draw();
    });
  }

  async fetchEntrants() {
    return (await get('/v1/tournaments/{id}/entrants', this.requestOptions)).items;
  }

  /** Resolves to null if the round has just been taken back. @param {number} round */
  fetchRound(round) {
    const input = { path: { id: this.tournament.id, round }, signal: this.signal };
    return get('/v1/tournaments/{id}/rounds/{round}', input).catch((error) => {
      if (isApiError(error, 'not_found')) return null;
      throw error;
    });
  }

  /** @param {number} version */
  async #catchUp(version) {
    this.#newestVersion = Math.max(version, this.#newestVersion);
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    while (this.#newestVersion > this.tournament.version) {
      if (!document.hidden) await this.refresh().catch(fail);
      await wait(SHORTEST_GAP_MILLIS, this.signal, 'visibilitychange');
    }
    this.#isCatchingUp = false;
  }
}

/** If the tournament has been deleted, its view gives way to one that says so. @param {unknown} error */
function fail(error) {
  if (isApiError(error, 'not_found')) showView();
  else reportFailure(error);
}

/** Makes a function that runs each job once the one before it has ended, well or badly. */
function createQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<T>(job: () => T | Promise<T>) => Promise<T>} */
  const enqueue = (job) => {
    const done = last.then(job);
    last = done.catch(() => {});
    return done;
  };
  return enqueue;
}
