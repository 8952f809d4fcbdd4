// An analysis's scores, in the few characters that fit on a square.

import { otherSeat } from '../game.js';
import { moduleOf } from '../kinds.js';
import { signed } from '../text/describe.js';
import { text } from '../text/language.js';

/**
 * A score for the side to move, as a `label` to show and in `words` to speak.
 * @param {import('../study/tree.js').MoveNode} node
 * @param {number} score
 * @param {boolean} isExact
 */
export function describeScore({ kind, state, turn }, score, isExact) {
  const { amount, movesToWin } = moduleOf(kind).analysis ?? {};
  const plain = (/** @type {string} */ label) => ({ label, words: label });
  if (amount) return plain(signed(score).replace('±', ''));
  // Without a unit, an estimate lies between a loss and a win, which are at least 1 from a draw.
  if (!isExact && Math.abs(score) < 1) {
    const tenths = Math.round(Math.abs(score) * 10);
    return plain(tenths ? `${score < 0 ? '−' : '+'}${tenths / 10}` : '0');
  }
  const outcome = score > 0 ? 'win' : score < 0 ? 'loss' : 'draw';
  // A fraction says that the result is proved, but not how soon it comes.
  const winner = Number.isInteger(score) && turn && (score > 0 ? turn : otherSeat(turn));
  const moves = (score && winner && movesToWin?.(Math.abs(score), state, winner)) || undefined;
  const { letters, outcomes } = text.analysis;
  return { label: `${letters[outcome]}${moves ?? ''}`, words: outcomes[outcome](moves) };
}

/**
 * What to write on each legal move's square.
 * @param {import('../study/tree.js').MoveNode} node
 * @param {Api.Analysis} analysis
 * @returns {Games.Remarks['values']}
 */
export const valuesOf = (node, { moves, exact }) =>
  Object.fromEntries(
    moves.map(({ move, score }) => {
      const tone = score === moves[0].score ? 'best' : score < 0 ? 'behind' : 'ahead';
      return [move, { ...describeScore(node, score, exact), tone }];
    }),
  );
