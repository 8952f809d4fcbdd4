// Judges another move in a position where a mistake was made.

import { post } from '../api/http.js';
import { moduleOf } from '../kinds.js';
import { ensurePlayer } from '../sign-up.js';

const MILLIS = 1500;

/**
 * @param {import('../study/tree.js').MoveNode} node
 * @param {Api.ReviewedMove} mistake
 * @param {AbortSignal} signal
 */
export function createJudge({ kind, position }, mistake, signal) {
  /** @type {Api.Analysis | undefined} */
  let analysis;

  /** @param {string} tried @returns {Promise<'best' | 'good' | 'better' | 'same' | 'noBetter'>} */
  return async (tried) => {
    if (tried === mistake.best) return 'best';
    if (tried === mistake.move) return 'same';
    await ensurePlayer();
    analysis ??= await post('/v1/analysis', { body: { kind, position, millis: MILLIS }, signal });
    const { moves, exact } = analysis;
    const scoreOf = (/** @type {string} */ move) =>
      moves.find((it) => it.move === move)?.score ?? 0;
    const [best, score, played] = [moves[0].score, scoreOf(tried), scoreOf(mistake.move)];
    const { noise = 0, amount } = moduleOf(kind).analysis ?? {};
    if (score === best) return 'best';
    if (score <= played) return 'noBetter';
    const savesResult = Math.sign(score) === Math.sign(best) && Math.sign(played) < Math.sign(best);
    const isClose = best - score < (amount ? 1 : noise);
    return isClose || (exact && savesResult) ? 'good' : 'better';
  };
}
