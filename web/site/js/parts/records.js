// Wins, losses, draws and ratings, as shown on the scoreboard and in profiles.

import { h } from '../dom.js';
import { text } from '../text/language.js';

/** @typedef {{wins: number, losses: number, draws: number}} Tally */

/** Wins, losses and draws as "3–1–0", spelled out for screen readers. @param {Tally} tally */
export const tally = ({ wins, losses, draws }) => [
  h('span', { 'aria-hidden': 'true' }, `${wins}–${losses}–${draws}`),
  h('span', { class: 'visually-hidden' }, text.records.tally(wins, losses, draws)),
];

/**
 * A rating, with "?" if provisional. A dash stands for no rating: in the total of all kinds, and
 * for a CPU level in a kind that it does not play.
 * @param {Api.Record} record
 */
const rating = ({ rating, provisional }) =>
  rating === null ? '–' : `${Math.round(rating)}${provisional ? '?' : ''}`;

/**
 * A table of results. The rating column is left out if no row has a rating.
 * @param {string} subject the heading of the first column
 * @param {{label: import('../dom.js').Child[], record: Api.Record, isMine?: boolean}[]} rows
 * @param {string | false} [remark] is added to the legend
 * @param {boolean} [byPoints] shows points in the place of ratings
 */
export function recordTable(subject, rows, remark, byPoints) {
  const words = text.records;
  const isRated = !byPoints && rows.some(({ record }) => record.rating !== null);
  const headings = [
    subject,
    byPoints ? words.points : isRated && words.rating,
    words.total,
    words.asFirst,
    words.asSecond,
  ];
  const head = headings.map((heading) => heading && h('th', { scope: 'col' }, heading));
  const body = rows.map(({ label, record, isMine }) =>
    h(
      'tr',
      { class: isMine && 'mine' },
      h('th', { scope: 'row' }, h('div', {}, label)),
      byPoints ? h('td', {}, record.points) : isRated && h('td', {}, rating(record)),
      [record, record.as_first, record.as_second].map((part) => h('td', {}, tally(part))),
    ),
  );
  const legend = h('caption', {}, words.legend, isRated && words.provisional, remark);
  return h('table', {}, legend, h('thead', {}, h('tr', {}, head)), h('tbody', {}, body));
}
