// Squares that are picked with a pointer, or with the arrow keys and Enter.

import { h } from '../dom.js';
import { isSecondOfDoubleClick } from '../parts/controls.js';

/**
 * @param {number} size the squares along a side
 * @param {string} label
 * @param {(index: number) => void} [onPick] is given the square's place in row order
 */
export function createGrid(size, label, onPick) {
  const cells = Array.from({ length: size * size }, (_, index) =>
    h('button', {
      type: 'button',
      role: 'gridcell',
      tabindex: index === 0 ? 0 : -1,
      onclick: (event) => isSecondOfDoubleClick(event) || onPick?.(index),
      onkeydown: (event) => steer(event, index),
      onfocus: () => {
        for (const cell of cells) cell.tabIndex = cell === cells[index] ? 0 : -1;
      },
    }),
  );

  /** @param {KeyboardEvent} event @param {number} index */
  function steer(event, index) {
    const [column, row] = [index % size, Math.floor(index / size)];
    const target = {
      ArrowLeft: [column - 1, row],
      ArrowRight: [column + 1, row],
      ArrowUp: [column, row - 1],
      ArrowDown: [column, row + 1],
      Home: [0, row],
      End: [size - 1, row],
    }[event.key];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (target.every((at) => at >= 0 && at < size)) cells[target[1] * size + target[0]].focus();
  }

  const rows = Array.from({ length: size }, (_, row) =>
    h('div', { role: 'row' }, cells.slice(row * size, (row + 1) * size)),
  );
  const grid = { role: 'grid', 'aria-label': label, 'aria-readonly': !onPick && 'true' };
  return { cells, element: h('div', grid, rows) };
}

/**
 * Gives a square its spoken label, and each mark that holds as a class and as words.
 * @template {string} Mark
 * @param {HTMLElement} cell
 * @param {string} label
 * @param {Partial<Record<Mark, boolean>>} marks
 * @param {Record<Mark, string>} words
 */
export function markCell(cell, label, marks, words) {
  const held = /** @type {Mark[]} */ (Object.keys(marks)).filter((mark) => marks[mark]);
  cell.className = held.join(' ');
  cell.setAttribute('aria-label', [label, ...held.map((mark) => words[mark])].join(', '));
}
