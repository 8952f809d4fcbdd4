// Asks for ever longer analyses of the position on the board, for as long as someone is looking.

import { post } from '../api/http.js';
import { isAbort } from '../messages.js';
import { me } from '../session.js';
import { readStored, writeStored } from '../storage.js';
import { wait } from '../wait.js';

/** Together they stay short, because a player's engine time also pays for their CPU opponents. */
const ROUNDS_MILLIS = [200, 800, 3000];
/** The most that the server thinks for, which it does only when the user asks. */
const LONGEST_MILLIS = 10_000;
/** A position that is only stepped through costs nothing. */
const SETTLE_MILLIS = 120;

/** @typedef {import('../study/tree.js').MoveNode} MoveNode */

/** The deepest analysis of each position, and the longest that it was given. @type {WeakMap<MoveNode, {analysis: Api.Analysis, millis: number}>} */
const findings = new WeakMap();

export class Engine {
  isThinking = false;
  /** Why the last request failed, if it did. @type {unknown} */
  failure;
  #isWanted = readStored('engine') !== false;
  #search = new AbortController();
  #node;
  #onChange;

  /** @param {MoveNode} node @param {() => void} onChange @param {AbortSignal} signal */
  constructor(node, onChange, signal) {
    this.#node = node;
    this.#onChange = onChange;
    signal.addEventListener('abort', () => this.#search.abort());
    addEventListener('visibilitychange', () => this.study(this.#node), { signal });
  }

  get isOn() {
    return this.#isWanted && !!me;
  }

  get analysis() {
    return this.isOn ? findings.get(this.#node)?.analysis : undefined;
  }

  get canGoDeeper() {
    return !this.isThinking && !this.failure && this.#roundsLeft([LONGEST_MILLIS]).length > 0;
  }

  /** @param {boolean} isOn */
  switchTo(isOn) {
    this.#isWanted = isOn;
    writeStored('engine', isOn);
    this.study(this.#node);
  }

  goDeeper() {
    this.study(this.#node, [LONGEST_MILLIS]);
  }

  /** Drops the search that is running, and goes on with `node` from where it was left. @param {MoveNode} node */
  async study(node, rounds = ROUNDS_MILLIS) {
    this.#search.abort();
    this.#search = new AbortController();
    const { signal } = this.#search;
    this.#node = node;
    this.failure = undefined;
    try {
      for (;;) {
        const [millis] = document.hidden ? [] : this.#roundsLeft(rounds);
        this.isThinking = !!millis;
        this.#onChange();
        if (!millis) return;
        await wait(SETTLE_MILLIS, signal);
        const body = { kind: node.kind, position: node.position, millis };
        const latest = await post('/v1/analysis', { body, signal });
        // On a busy server, a longer search can see less.
        const known = findings.get(node)?.analysis;
        const analysis = known && !latest.exact && known.depth > latest.depth ? known : latest;
        findings.set(node, { analysis, millis });
        signal.throwIfAborted();
      }
    } catch (error) {
      if (isAbort(error) || signal.aborted) return;
      this.failure = error;
      this.isThinking = false;
      this.#onChange();
    }
  }

  /** @param {number[]} rounds */
  #roundsLeft(rounds) {
    const found = findings.get(this.#node);
    if (!this.isOn || !this.#node.turn || found?.analysis.exact) return [];
    return rounds.filter((millis) => millis > (found?.millis ?? 0));
  }
}
