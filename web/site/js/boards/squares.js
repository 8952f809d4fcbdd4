// A board of named squares, with coordinates around it.

import { h } from '../dom.js';
import { isMyTurn } from '../game.js';
import { kindName, sideName } from '../text/describe.js';
import { text } from '../text/language.js';
import { createGrid, markCell } from './grid.js';

/** @type {Record<string, Api.Seat | undefined>} */
const OWNERS = { X: 'first', O: 'second' };
const COLUMNS = 'abcdefgh';

/**
 * @param {string} kind
 * @param {number} size
 * @param {(seat: Api.Seat, square: string, game: Api.Game) => Element} drawPiece
 * @param {(move: string) => void} [onMove]
 * @returns {import('./board.js').Board}
 */
export function createSquares(kind, size, drawPiece, onMove) {
  const lines = [...Array(size).keys()];
  const names = lines.flatMap((row) => lines.map((column) => `${COLUMNS[column]}${row + 1}`));
  const label = text.board.of(kindName(kind));
  const grid = createGrid(size, label, onMove && ((index) => onMove(names[index])));
  const ruler = (/** @type {string} */ name, /** @type {(string | number)[]} */ labels) =>
    h(
      'div',
      { class: name, 'aria-hidden': 'true' },
      labels.map((it) => h('span', {}, it)),
    );
  const element = h(
    'div',
    { class: `board squares ${kind}` },
    ruler('files', [...COLUMNS.slice(0, size)]),
    ruler(
      'ranks',
      lines.map((row) => row + 1),
    ),
    grid.element,
  );
  /** @type {(Api.Seat | undefined)[]} */
  let owners = [];
  let shownPly = Number.NaN;

  return {
    element,
    show(game, { better, isMistake } = {}) {
      const { state } = game;
      if (state.kind === 'bingo') return;
      const before = owners;
      owners = [...state.board.join('')].map((letter) => OWNERS[letter]);
      const last = game.moves.findLast((move) => move !== 'pass');
      element.dataset.turn = game.turn ?? '';
      // A move and the CPU's reply can come as one version.
      const isNext = [1, 2].includes(game.ply - shownPly);
      for (const [index, cell] of grid.cells.entries()) {
        const [square, owner] = [names[index], owners[index]];
        if (owner !== before[index]) {
          const piece = owner && drawPiece(owner, square, game);
          piece?.classList.toggle('moving', isNext);
          cell.replaceChildren(piece ?? '');
        }
        const marks = {
          legal: isMyTurn(game) && game.legal_moves.includes(square),
          last: square === last,
          winning: state.kind === 'tictactoe' && state.winning_line?.includes(square),
          mistake: square === last && isMistake,
          better: square === better,
        };
        const content = owner ? sideName(kind, owner) : text.board.empty;
        markCell(cell, `${square}, ${content}`, marks, text.board.marks);
      }
      shownPly = game.ply;
    },
    whyNot: (move) =>
      owners[names.indexOf(move)] ? text.refusals.taken(move) : text.refusals.flipsNothing(move),
  };
}

/** Its column and row, from 0. @param {string} square */
export const locate = (square) => [COLUMNS.indexOf(square[0]), Number(square[1]) - 1];
