// Tracks one game on the server. Each new version is passed on in order, and a CPU's move is
// held back briefly so that a person can see the move before it.

import { get, isApiError, post } from '../api/http.js';
import { nextVersion, subscribe } from '../api/stream.js';
import { hasClock, isBetweenPeople, isCpu, isOver, moverAt } from '../game.js';
import { reportFailure } from '../notices.js';
import { wait } from '../wait.js';

/** How long a CPU's move is held back: enough for the previous move's animation to finish. */
const CPU_PAUSE_MILLIS = 750;
const CPU_RETRY_MILLIS = 10_000;

export class LiveGame {
  /** The version that is on the screen. */
  shown;
  #latest;
  #signal;
  #onShow;
  #shownAt = performance.now();
  #showQueue = Promise.resolve();
  #streaming = new AbortController();

  /**
   * @param {Api.Game} game
   * @param {(game: Api.Game, before: Api.Game) => void} onShow
   * @param {AbortSignal} signal
   */
  constructor(game, onShow, signal) {
    this.shown = game;
    this.#latest = game;
    this.#onShow = onShow;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#streaming.abort());
    this.#startNextRequest(game);
    if (isOver(game)) return;
    const receive = (/** @type {Api.Game} */ game) => this.#receive(game);
    subscribe(`/v1/games/${game.id}/events`, receive, this.#streaming.signal).catch(reportFailure);
  }

  /** The path parameter and abort signal for any request about this game. */
  get requestOptions() {
    return { path: { id: this.shown.id }, signal: this.#signal };
  }

  /**
   * Shows the game that `request` returns. If the request fails because the game has moved on or
   * ended meanwhile, fetches and shows the current game instead.
   * @param {Promise<Api.Game>} request
   */
  async applyResponse(request) {
    try {
      this.#receive(await request);
    } catch (error) {
      if (!isApiError(error, 'stale_ply', 'game_over')) throw error;
      this.#receive(await get('/v1/games/{id}', this.requestOptions));
    }
  }

  /**
   * Queues a version for display, unless it is stale: responses and events can arrive out of order.
   * @param {Api.Game} game
   */
  #receive(game) {
    if (game.version <= this.#latest.version) return;
    const before = this.#latest;
    this.#latest = game;
    this.#showQueue = this.#showQueue.then(() => this.#show(game)).catch(reportFailure);
    if (!isOver(before)) this.#startNextRequest(game);
  }

  /**
   * Asks for the CPU's move if one is due, or waits for a rematch if the game is over.
   * @param {Api.Game} game
   */
  #startNextRequest(game) {
    if (isOver(game)) {
      this.#streaming.abort();
      this.#awaitRematch(game).catch(reportFailure);
    } else if (game.you && isCpu(game, game.turn) && !game.options.auto_cpu) {
      this.#requestCpuMove(game).catch(reportFailure);
    }
  }

  /** @param {Api.Game} game */
  async #requestCpuMove(game) {
    while (this.#latest === game) {
      const request = post('/v1/games/{id}/cpu-move', {
        ...this.requestOptions,
        body: { ply: game.ply },
      });
      await this.applyResponse(request).catch((error) => {
        reportFailure(error);
        return wait(CPU_RETRY_MILLIS, this.#signal);
      });
    }
  }

  /**
   * Waits for someone else to ask for a rematch, the only change to a game that is over.
   * @param {Api.Game} game
   */
  async #awaitRematch(game) {
    const isOnlyPlayer = game.you && !isBetweenPeople(game);
    if (game.rematch || game.imported || isOnlyPlayer) return;
    this.#receive(await nextVersion(game, this.#signal));
  }

  /** @param {Api.Game} game */
  async #show(game) {
    const before = this.shown;
    const isCpuMove = game.ply > before.ply && isCpu(game, moverAt(game, game.ply - 1));
    // A player's clock starts when the CPU moves, so a pause would come out of their time.
    if (isCpuMove && !(game.you && hasClock(game))) {
      await wait(this.#shownAt + CPU_PAUSE_MILLIS - performance.now(), this.#signal);
    }
    this.#signal.throwIfAborted();
    this.shown = game;
    this.#shownAt = performance.now();
    this.#onShow(game, before);
  }
}
