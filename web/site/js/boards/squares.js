// Draws a board of squares, with labels along its edges, from a game module's description.

import { fill, h, svg } from '../dom.js';
import { isMyTurn } from '../game.js';
import { moduleOf } from '../kinds.js';
import { kindName, sideName } from '../text/describe.js';
import { text } from '../text/language.js';
import { describeSquares, locate } from './description.js';
import { createGrid, markCell } from './grid.js';

/**
 * The board keeps the size and labels of the position that it is made for.
 * @type {Games.CreateBoard<any>}
 */
export function createSquareBoard(initial, onMove) {
  const { kind } = initial;
  const { surface = 'paper', pieces, describeBoard = describeSquares } = moduleOf(kind);
  const { squares: rows, columnLabels, rowLabels } = describeBoard(initial);
  const [width, height] = [rows[0].length, rows.length];
  /** The squares on the screen, in row order. @type {Games.Square[]} */
  let shown = [];
  let shownPly = Number.NaN;

  const label = text.board.of(kindName(kind));
  const grid = createGrid(
    width,
    height,
    label,
    onMove && ((index) => onMove(shown[index].move, index)),
  );
  const viewBox = `-0.5 -0.5 ${width} ${height}`;
  const strike = svg('svg', { class: 'strike', viewBox, 'aria-hidden': 'true' });
  const element = h(
    'div',
    { class: `board squares ${surface} ${pieces}` },
    edgeLabels('files', columnLabels),
    edgeLabels('ranks', rowLabels),
    grid.element,
    strike,
  );
  element.style.setProperty('--columns', `${width}`);
  element.style.setProperty('--rows', `${height}`);

  return {
    element,
    show(game, { better, isMistake, pending, suggested, values } = {}) {
      const board = describeBoard(game);
      const before = shown;
      shown = board.squares.flat();
      element.dataset.turn = game.turn ?? '';
      // Only a step forward is animated. A move and the CPU's reply can arrive as one step.
      const isAnimated = [1, 2].includes(game.ply - shownPly);
      shownPly = game.ply;
      for (const [index, square] of shown.entries()) {
        const { name, owner, symbol, move, isTarget, isLast } = square;
        const cell = grid.cells[index];
        if (owner !== before[index]?.owner || symbol !== before[index]?.symbol) {
          fill(cell, owner ? drawPiece(square, isAnimated) : symbol);
        }
        const marks = {
          legal: isTarget && !pending && isMyTurn(game) && game.legal_moves.includes(move),
          pending: isTarget && move === pending,
          last: isLast,
          winning: board.winningLine?.includes(name),
          mistake: isLast && isMistake,
          better: isTarget && move === better,
          suggested: isTarget && move === suggested,
        };
        const content = owner ? sideName(kind, owner) : (symbol ?? text.board.empty);
        const value = isTarget ? values?.[move] : undefined;
        delete cell.dataset.value;
        if (value) Object.assign(cell.dataset, { value: value.label, tone: value.tone });
        const label = [name, content, value?.words].filter(Boolean).join(', ');
        markCell(cell, label, marks, text.board.marks);
      }
      const points = board.winningLine?.map((name) => locate(board, name)).join(' ');
      fill(strike, points && svg('polyline', { points, pathLength: 1 }));
      strike.toggleAttribute('hidden', !points);
    },
  };
}

/** @param {string} className @param {string[]} labels */
const edgeLabels = (className, labels) =>
  h(
    'div',
    { class: className, 'aria-hidden': 'true' },
    labels.map((label) => h('span', {}, label)),
  );

/** @param {Games.Square} square @param {boolean} isAnimated */
function drawPiece({ owner, flipOrder }, isAnimated) {
  const piece = h('span', { class: `piece ${owner}` });
  piece.classList.toggle('moving', isAnimated);
  if (flipOrder !== undefined) {
    piece.classList.add('flipped');
    piece.style.setProperty('--flip-order', `${flipOrder}`);
  }
  return piece;
}
