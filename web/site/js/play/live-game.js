// Tracks one game on the server, and its rematch. Each new version is passed on in order, and a
// CPU's move is held back briefly so that a person can see the move before it.

import { get, isApiError, post } from '../api/http.js';
import { hasClock, isCpu, moverAt } from '../game.js';
import { watchGame } from '../live/feed.js';
import { dismissRefusal, letterFor, sendMove } from '../live/outbox.js';
import { reportFailure } from '../messages.js';
import { wait } from '../wait.js';

/** How long a CPU's move is held back: enough for the previous move's animation to finish. */
const CPU_PAUSE_MILLIS = 750;
const CPU_RETRY_MILLIS = 10_000;

export class LiveGame {
  /** The version that is on the screen. */
  shown;
  /** The game that `shown.rematch` names, once it has arrived. @type {Api.Game | undefined} */
  rematch;
  #latest;
  #signal;
  #onShow;
  #shownAt = performance.now();
  #showQueue = Promise.resolve();

  /**
   * @param {Api.Game} game
   * @param {(before: Api.Game) => void} onShow is called when `shown` or `rematch` has changed
   * @param {AbortSignal} signal
   */
  constructor(game, onShow, signal) {
    this.shown = game;
    this.#latest = game;
    this.#onShow = onShow;
    this.#signal = signal;
    if (!game.imported) watchGame(game.id, (game) => this.#receive(game), signal);
    this.#follow(game);
    signal.addEventListener('abort', () => dismissRefusal(game.id));
  }

  /** The path parameter and abort signal for any request about this game. */
  get requestOptions() {
    return { path: { id: this.shown.id }, signal: this.#signal };
  }

  /** The viewer's move from the position on the screen, until the server has answered it. */
  get pendingMove() {
    const letter = letterFor(this.shown.id);
    const isPending = letter && !letter.refusal && letter.ply === this.shown.ply;
    return isPending ? letter.move : undefined;
  }

  /** Makes a move from the position on the screen, unless one is pending. @param {string} move */
  play(move) {
    if (!this.pendingMove) sendMove(this.shown, move, (game) => this.#receive(game));
  }

  /**
   * Shows the game that `request` returns. If the request fails because the game has moved on or
   * ended meanwhile, fetches and shows the current game instead.
   * @param {Promise<Api.Game>} request
   */
  async applyResponse(request) {
    try {
      await this.#receive(await request);
    } catch (error) {
      if (!isApiError(error, 'stale_ply', 'game_over')) throw error;
      await this.#receive(await get('/v1/games/{id}', this.requestOptions));
    }
  }

  /**
   * Queues a version for display, unless it is stale: responses and events can arrive out of order.
   * @param {Api.Game} game
   */
  #receive(game) {
    const before = this.#latest;
    if (game.version > before.version && !this.#signal.aborted) {
      this.#latest = game;
      this.#showQueue = this.#showQueue.then(() => this.#show(game)).catch(reportFailure);
      this.#follow(game, before);
    }
    return this.#showQueue;
  }

  /**
   * Asks for the CPU's move if one is due, and starts to watch a new rematch.
   * @param {Api.Game} game
   * @param {Api.Game} [before]
   */
  #follow(game, before) {
    if (game.you && isCpu(game, game.turn) && !game.options.auto_cpu) {
      this.#requestCpuMove(game).catch(reportFailure);
    } else if (game.rematch && game.rematch !== before?.rematch) {
      this.rematch = undefined;
      watchGame(game.rematch, (rematch) => this.#receiveRematch(rematch), this.#signal);
    }
  }

  /** @param {Api.Game} rematch */
  #receiveRematch(rematch) {
    const isNew = rematch.version > (this.rematch?.version ?? -1);
    if (!isNew || rematch.id !== this.#latest.rematch) return;
    this.rematch = rematch;
    this.#onShow(this.shown);
  }

  /** @param {Api.Game} game */
  async #requestCpuMove(game) {
    while (this.#latest === game && !this.#signal.aborted) {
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
    this.#onShow(before);
  }
}
