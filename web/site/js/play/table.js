// Keeps up with one game, and passes on its versions at a pace that a person can follow.

import { get, isRefusal, post } from '../api/http.js';
import { follow, nextVersion } from '../api/stream.js';
import { hasClock, isBetweenPeople, isCpu, isOver, moverAt } from '../game.js';
import { report } from '../notices.js';
import { wait } from '../wait.js';

/** Long enough for the discs of the move before to turn over. */
const CPU_PAUSE_MILLIS = 750;
const CPU_RETRY_MILLIS = 10_000;

export class Table {
  /** The version that is on the screen. */
  shown;
  #latest;
  #signal;
  #onShow;
  #shownAt = performance.now();
  #showing = Promise.resolve();
  #playing = new AbortController();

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
    signal.addEventListener('abort', () => this.#playing.abort());
    this.#attend(game);
    if (isOver(game)) return;
    const receive = (/** @type {Api.Game} */ game) => this.#receive(game);
    follow(`/v1/games/${game.id}/events`, receive, this.#playing.signal).catch(report);
  }

  /** What every request about this game is sent with. */
  get target() {
    return { path: { id: this.shown.id }, signal: this.#signal };
  }

  /**
   * Takes in the answer to a request. A refusal that only says that the game has moved on is
   * answered by showing where it stands.
   * @param {Promise<Api.Game>} request
   */
  async settle(request) {
    try {
      this.#receive(await request);
    } catch (error) {
      if (!isRefusal(error, 'stale_ply', 'game_over')) throw error;
      this.#receive(await get('/v1/games/{id}', this.target));
    }
  }

  /** Answers and events overtake each other, so the version decides. @param {Api.Game} game */
  #receive(game) {
    if (game.version <= this.#latest.version) return;
    const before = this.#latest;
    this.#latest = game;
    this.#showing = this.#showing.then(() => this.#show(game)).catch(report);
    if (!isOver(before)) this.#attend(game);
  }

  /** Does what the game needs of this page. @param {Api.Game} game */
  #attend(game) {
    if (isOver(game)) {
      this.#playing.abort();
      this.#awaitRematch(game).catch(report);
    } else if (game.you && isCpu(game, game.turn) && !game.options.auto_cpu) {
      this.#askCpu(game).catch(report);
    }
  }

  /** @param {Api.Game} game */
  async #askCpu(game) {
    while (this.#latest === game) {
      const request = post('/v1/games/{id}/cpu-move', { ...this.target, body: { ply: game.ply } });
      await this.settle(request).catch((error) => {
        report(error);
        return wait(CPU_RETRY_MILLIS, this.#signal);
      });
    }
  }

  /** A rematch is the one change that can come after the end. @param {Api.Game} game */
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
