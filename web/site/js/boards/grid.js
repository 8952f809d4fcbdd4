// A grid of cells that are picked with a pointer, or with the arrow keys and Enter.

import { h } from '../dom.js';
import { isSecondOfDoubleClick } from '../parts/controls.js';

/**
 * @param {number} width
 * @param {number} height
 * @param {string} label
 * @param {(index: number) => void} [onPick] is given the cell's index in row order
 */
export function createGrid(width, height, label, onPick) {
  const cells = Array.from({ length: width * height }, (_, index) =>
    h('button', {
      type: 'button',
      role: 'gridcell',
      tabindex: index === 0 ? 0 : -1,
      onclick: (event) => isSecondOfDoubleClick(event) || onPick?.(index),
      onkeydown: (event) => moveFocus(event, index),
      onfocus: () => {
        for (const cell of cells) cell.tabIndex = cell === cells[index] ? 0 : -1;
      },
    }),
  );

  /** @param {KeyboardEvent} event @param {number} index */
  function moveFocus(event, index) {
    const [column, row] = [index % width, Math.floor(index / width)];
    const target = {
      ArrowLeft: [column - 1, row],
      ArrowRight: [column + 1, row],
      ArrowUp: [column, row - 1],
      ArrowDown: [column, row + 1],
      Home: [0, row],
      End: [width - 1, row],
    }[event.key];
    // Left and Right belong to the view on a read-only grid, and with Shift on any other.
    const isLeftToView = !onPick !== event.shiftKey && /Left|Right/.test(event.key);
    if (!target || isLeftToView || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [x, y] = target;
    if (x >= 0 && x < width && y >= 0 && y < height) cells[y * width + x].focus();
  }

  const rows = Array.from({ length: height }, (_, row) =>
    h('div', { role: 'row' }, cells.slice(row * width, (row + 1) * width)),
  );
  const grid = { role: 'grid', 'aria-label': label, 'aria-readonly': !onPick && 'true' };
  return { cells, element: h('div', grid, rows) };
}

/**
 * Labels a cell for screen readers. Each of `marks` that is true becomes a CSS class of the cell,
 * and its entry in `words` is added to the label.
 * @template {string} Mark
 * @param {HTMLElement} cell
 * @param {string} label
 * @param {Partial<Record<Mark, boolean>>} marks
 * @param {Record<Mark, string>} words
 */
export function markCell(cell, label, marks, words) {
  const active = /** @type {Mark[]} */ (Object.keys(marks)).filter((mark) => marks[mark]);
  cell.className = active.join(' ');
  cell.setAttribute('aria-label', [label, ...active.map((mark) => words[mark])].join(', '));
}
