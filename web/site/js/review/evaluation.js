// What the server's review says of a game, as a graph, a summary and remarks on each move.

import { h } from '../dom.js';
import { SEATS } from '../game.js';
import { moduleOf } from '../kinds.js';
import { lineChart } from '../parts/chart.js';
import { button } from '../parts/controls.js';
import { moveNumber } from '../play/moves.js';
import { moveName, occupantName, sideName, signed } from '../text/describe.js';
import { text } from '../text/language.js';

/**
 * @param {Api.Game} game
 * @param {Api.Review} review
 * @param {(ply: number) => void} goTo
 */
export function createEvaluation(game, review, goTo) {
  const words = text.review;
  // Without `amount`, scores have no unit and only say which side is winning.
  const { minRange = 1, amount } = moduleOf(game.kind).analysis ?? {};
  const mistakes = SEATS.flatMap((seat) => review.seats[seat].mistakes.map(({ ply }) => ply));
  const values = valuesForFirst(review);
  const range = Math.max(minRange, ...values.map(Math.abs));
  const axisLabel = (/** @type {Api.Seat} */ seat) =>
    sideName(game.kind, seat) + (amount ? ` ${signed(range)}` : '');
  const chart = lineChart({
    label: words.graph,
    values,
    low: -range,
    high: range,
    base: 0,
    scale: [axisLabel('first'), axisLabel('second')],
    marked: mistakes.map((ply) => ply + 1),
    onPick: goTo,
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
    const verdict = total === 0 ? words.flawless : fault;
    return h(
      'div',
      { class: 'row mistakes' },
      h('p', {}, h('strong', {}, occupantName(game, seat)), ' ', verdict),
      links,
    );
  }

  /** What the position is worth, and how the move that led to it compares. @param {number} ply */
  function remarks(ply) {
    const value = amount ? Math.round(values[ply]) : values[ply];
    const leader = sideName(game.kind, value > 0 ? 'first' : 'second');
    const lead = Math.abs(value);
    const isProved = review.moves[Math.min(ply, review.moves.length - 1)].exact;
    const verdict = isProved ? words.winning : words.favoured;
    const ahead = amount ? words.ahead(leader, lead, amount(lead)) : verdict(leader);
    const outlook = value === 0 ? words.level : ahead;
    const played = review.moves[ply - 1];
    if (!played) return { sentences: [outlook] };
    if (played.loss === 0) return { sentences: [words.best, outlook] };
    const loss = Math.round(played.loss);
    const advice = words.better(moveName(played.best), loss ? amount?.(loss) : undefined);
    const isMistake = mistakes.includes(ply - 1);
    return {
      sentences: [isMistake ? words.mistake + advice : advice, outlook],
      better: played.best,
      isMistake,
    };
  }

  const caveat =
    review.moves.some(({ exact }) => !exact) && h('p', { class: 'note' }, words.estimates);
  const element = h('div', { class: 'stack' }, chart.element, SEATS.map(summary), caveat);
  return { element, mistakes, remarks, pointAt: chart.pointAt };
}

/** The first seat's score at each ply, the final position included. @param {Api.Review} review */
function valuesForFirst({ moves }) {
  const last = moves[moves.length - 1];
  const scored = [...moves, { seat: last.seat, score: last.score - last.loss }];
  return scored.map(({ seat, score }) => (seat === 'first' ? score : -score));
}
