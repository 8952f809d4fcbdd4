// One go at a puzzle: the solver's moves are judged, and the replies and passes are played for them.

import { post } from '../api/http.js';
import { mustPass } from '../game.js';
import { ensurePlayer } from '../sign-up.js';
import { wait } from '../wait.js';

/** Long enough to see one move before the next is made. */
const PAUSE_MILLIS = 700;

/** @typedef {import('../study/tree.js').MoveNode} MoveNode */

/**
 * @typedef {object} Progress
 * @property {MoveNode} node the position on the board
 * @property {'solved' | 'failed' | 'givenUp'} [outcome]
 * @property {MoveNode} [solution] its last node, once the attempt has ended
 * @property {boolean} [isRevealed] whether the solution is on the board
 * @property {number | null} [ratingChange]
 */

/**
 * @param {Api.Puzzle} puzzle
 * @param {Progress} progress is kept up to date
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function createAttempt({ id }, progress, onChange, signal) {
  const [root] = progress.node.path;
  /** A position on the way to the next in which the solver has a choice. @type {MoveNode | undefined} */
  let passing;
  let isBusy = false;

  /** @param {Api.Schema<'NewAttempt'>} body */
  async function send(body) {
    await ensurePlayer();
    const answer = await post('/v1/puzzles/{id}/attempts', { path: { id }, body, signal });
    progress.ratingChange ??= answer.rating_change;
    return { ...answer, solution: answer.solution && (await root.play(answer.solution, signal)) };
  }

  /** @param {MoveNode} node */
  function passThrough(node) {
    passing = node;
    onChange();
    return wait(PAUSE_MILLIS, signal);
  }

  /** @param {MoveNode} from @param {string} move @returns {Promise<Progress>} */
  async function judge(from, move) {
    const played = await from.play([move], signal);
    const [{ status, reply, solution }] = await Promise.all([
      send({ moves: played.moves }),
      passThrough(played),
    ]);
    const node = reply ? await played.play([reply], signal) : played;
    if (solution) {
      const isSolved = status === 'solved';
      return { node, solution, outcome: isSolved ? 'solved' : 'failed', isRevealed: isSolved };
    }
    if (!mustPass(node.game)) return { node };
    await passThrough(node);
    return judge(node, 'pass');
  }

  /** A step that fails leaves the puzzle as it was. @param {() => Promise<Progress>} step */
  async function advance(step) {
    if (isBusy) return;
    isBusy = true;
    try {
      Object.assign(progress, await step());
    } finally {
      [isBusy, passing] = [false, undefined];
      if (!signal.aborted) onChange();
    }
  }

  return {
    /** The position to show while a move is being judged or answered. */
    passing: () => passing,
    /** @param {string} move */
    play: (move) => advance(() => judge(progress.node, move)),
    giveUp: () =>
      advance(async () => {
        const solution = (await send({ give_up: true })).solution ?? root;
        return { node: root, solution, outcome: 'givenUp', isRevealed: true };
      }),
  };
}
