// What the server's review says of a game, as a graph, a summary and remarks on each move.

import { h } from '../dom.js';
import { SEATS } from '../game.js';
import { moduleOf } from '../kinds.js';
import { lineChart } from '../parts/chart.js';
import { button } from '../parts/controls.js';
import { moveNumber } from '../play/moves.js';
import { retryAddress } from '../study/address.js';
import { moveName, occupantName, sideName, signed } from '../text/describe.js';
import { text } from '../text/language.js';
import { advice, outlook } from './sentences.js';

/**
 * @param {Api.Game} game
 * @param {Api.Review} review
 * @param {(ply: number) => void} goTo
 */
export function createEvaluation(game, review, goTo) {
  const words = text.review;
  // Without `amount`, scores have no unit and only say which side is winning.
  const { minRange = 1, noise = 0, amount, movesToWin } = moduleOf(game.kind).analysis ?? {};
  const mistakes = SEATS.flatMap((seat) => review.seats[seat].mistakes.map(({ ply }) => ply));
  // The review, and so the graph, begins after any opening that was given.
  const { opening_plies: skipped } = game;
  const values = valuesForFirst(review);
  // Where a score says how soon a side wins, who wins must stand out more than how soon.
  const heights = movesToWin ? values.map(Math.cbrt) : values;
  const range = Math.max(minRange, ...heights.map(Math.abs));
  const axisLabel = (/** @type {Api.Seat} */ seat) =>
    sideName(game.kind, seat) + (amount ? ` ${signed(range)}` : '');
  const chart = lineChart({
    label: words.graph,
    values: heights,
    low: -range,
    high: range,
    base: 0,
    scale: [axisLabel('first'), axisLabel('second')],
    marked: mistakes.map((ply) => ply + 1 - skipped),
    onPick: (index) => goTo(index + skipped),
  });

  /** @param {Api.Seat} seat */
  function summary(seat) {
    const { total_loss: total, mistakes } = review.seats[seat];
    const links = mistakes.map(({ ply, move, loss }) =>
      button(
        `${moveNumber(game.moves, ply)}${moveName(move)}${amount ? ` ${signed(-loss)}` : ''}`,
        () => goTo(ply + 1),
        { class: 'badge bad' },
      ),
    );
    const fault = amount ? words.totalLoss(amount(Math.round(total))) : words.erred;
    const verdict = (amount ? total : mistakes.length) === 0 ? words.flawless : fault;
    const first = Math.min(...mistakes.map(({ ply }) => ply));
    const retry = mistakes.length > 0 && retryLink(words.retryAll, first);
    return h(
      'div',
      { class: 'row mistakes' },
      h('p', {}, h('strong', {}, occupantName(game, seat)), ' ', verdict, ' ', retry),
      links,
    );
  }

  /** @param {string} label @param {number} ply */
  const retryLink = (label, ply) => h('a', { href: retryAddress(game.id, ply) }, label);

  /** Names the move that decided the game, without giving away the better one. */
  function turningPoint() {
    const { turning_point: point } = review;
    const box = { class: 'row turning-point' };
    const title = h('strong', {}, words.turningPoint);
    if (!point) return h('div', box, h('p', {}, title, ' ', words.noTurningPoint));
    const { ply, seat, move, score, loss, exact } = point;
    const proved = score === 0 ? 'drawToLoss' : score === loss ? 'winToDraw' : 'winToLoss';
    const label = moveNumber(game.moves, ply) + moveName(move);
    const sentence = words.turns[exact ? proved : 'estimated'](occupantName(game, seat), label);
    const show = button(words.showMove, () => goTo(ply + 1), { class: 'link' });
    return h('div', box, h('p', {}, title, ' ', sentence), retryLink(words.retry, ply), show);
  }

  /** What `position` is worth, and how the move that led to it compares. @param {Api.Game} position */
  function remarks(position) {
    const { ply } = position;
    const index = ply - skipped;
    if (index < 0) return { sentences: [] };
    const isProved = review.moves[Math.min(index, review.moves.length - 1)].exact;
    const value = outlook(position, values[index], isProved);
    const played = review.moves[index - 1];
    if (!played) return { sentences: [value] };
    if (played.loss === 0) return { sentences: [words.best, value] };
    if (played.loss < noise) return { sentences: [words.nearlyBest, value] };
    const isMistake = mistakes.includes(ply - 1);
    return {
      sentences: [(isMistake ? words.mistake : '') + advice(game.kind, played), value],
      better: played.best,
      isMistake,
    };
  }

  const caveat =
    review.moves.some(({ exact }) => !exact) && h('p', { class: 'note' }, words.estimates);
  const element = h(
    'div',
    { class: 'stack' },
    chart.element,
    turningPoint(),
    SEATS.map(summary),
    caveat,
  );
  const pointAt = (/** @type {number} */ ply) => chart.pointAt(Math.max(ply - skipped, 0));
  return { element, mistakes, remarks, pointAt };
}

/** The first seat's score at each ply, the final position included. @param {Api.Review} review */
function valuesForFirst({ moves }) {
  const last = moves[moves.length - 1];
  const scored = [...moves, { seat: last.seat, score: last.score - last.loss }];
  return scored.map(({ seat, score }) => (seat === 'first' ? score : -score));
}
