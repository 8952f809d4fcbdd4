// A review's scores in words.

import { moduleOf } from '../kinds.js';
import { moveName, sideName } from '../text/describe.js';
import { text } from '../text/language.js';

/**
 * Who stands better, and by how much.
 * @param {Api.Game} position
 * @param {number} score for the first seat
 * @param {boolean} isProved
 */
export function outlook({ kind, state }, score, isProved) {
  const words = text.review;
  const { noise = 0, amount, movesToWin } = moduleOf(kind).analysis ?? {};
  const value = amount ? Math.round(score) : score;
  const [seat, lead] = /** @type {const} */ ([value > 0 ? 'first' : 'second', Math.abs(value)]);
  const leader = sideName(kind, seat);
  if (lead <= noise) return words.level;
  if (amount) return words.ahead(leader, lead, amount(lead));
  if (!isProved) return words.favoured(leader);
  return movesToWin ? words.winsIn(leader, movesToWin(lead, state, seat)) : words.winning(leader);
}

/**
 * What the best move would have gained over the one that was played.
 * @param {string} kind
 * @param {Api.Schema<'ReviewedMove'>} played
 */
export function advice(kind, { best, score, loss, exact }) {
  const words = text.review;
  const { amount, movesToWin } = moduleOf(kind).analysis ?? {};
  const move = moveName(best);
  if (!movesToWin || !exact) {
    return words.better(move, Math.round(loss) ? amount?.(Math.round(loss)) : undefined);
  }
  if (score < 0) return words.lastsLonger(move);
  if (score === 0) return words.draws(move);
  return score > loss ? words.winsSooner(move) : words.wins(move);
}
