// A line chart, used for ratings and for the evaluation of a game. Its styles are css/charts.css.

import { h, svg } from '../dom.js';

/**
 * Draws evenly spaced values as a line that stretches to the available width.
 * @param {object} chart
 * @param {string} chart.label a description for screen readers
 * @param {number[]} chart.values
 * @param {number} chart.low the value at the bottom
 * @param {number} chart.high the value at the top
 * @param {[top: string, bottom: string]} chart.scale the labels at the ends of the vertical axis
 * @param {number} [chart.base] the value from which the area under the line is shaded
 * @param {number[]} [chart.marked] the indices of the values to point out
 * @param {(index: number) => void} [chart.onPick] called with the index nearest to a click
 */
export function lineChart({ label, values, low, high, scale, base = low, marked = [], onPick }) {
  const last = Math.max(values.length - 1, 1);
  const x = (/** @type {number} */ index) => (100 * index) / last;
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
  const points = values.map((value, index) => `${x(index)},${y(value)}`).join(' ');
  const stretched = svg(
    'svg',
    { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
    svg('polygon', { class: 'area', points: `0,${y(base)} ${points} 100,${y(base)}` }),
    svg('path', { class: 'axis', d: `M0 ${y(base)}H100` }),
    svg('polyline', { class: 'line', points }),
  );
  const cursor = svg('line', { class: 'cursor', y2: '100%', visibility: 'hidden' });
  const dots = marked.map((index) =>
    svg('circle', { cx: `${x(index)}%`, cy: `${y(values[index])}%`, r: 4.5 }),
  );
  const onclick = (/** @type {MouseEvent} */ { clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    onPick?.(Math.round(((clientX - left) / width) * last));
  };
  const plot = svg('svg', { role: 'img', 'aria-label': label, onclick }, stretched, cursor, dots);
  const ends = h(
    'div',
    { class: 'scale' },
    scale.map((end) => h('span', {}, end)),
  );
  return {
    element: h('div', { class: 'chart' }, ends, plot),
    /** Moves the cursor line to a value. @param {number} index */
    pointAt(index) {
      for (const end of ['x1', 'x2']) cursor.setAttribute(end, `${x(index)}%`);
      cursor.removeAttribute('visibility');
    },
  };
}
