// Draws the small picture that stands for a kind of game.

import { svg } from '../dom.js';
import { moduleOf } from '../kinds.js';

/** @param {Games.Shape} shape */
function drawShape({ path = '', circles = [], fill, stroke, strokeWidth }) {
  const arcs = circles.map(([x, y, r]) => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0z`);
  return svg('path', { d: path + arcs.join(''), fill, stroke, 'stroke-width': strokeWidth });
}

/** @param {string} kind */
export function emblem(kind) {
  const { background = '', shapes } = moduleOf(kind).emblem;
  const attributes = { class: 'emblem', viewBox: '0 0 48 48', 'aria-hidden': 'true' };
  const picture = svg('svg', attributes, shapes.map(drawShape));
  picture.style.background = background;
  return picture;
}
