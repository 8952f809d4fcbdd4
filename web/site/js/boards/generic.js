// The board for a kind of game that the page has no module for. Draws the state's `board` if
// there is one, and offers each legal move as a button, so that any game can be played.

import { fill, h } from '../dom.js';
import { isMyTurn } from '../game.js';
import { button } from '../parts/controls.js';
import { text } from '../text/language.js';
import { createSquareBoard } from './squares.js';

/**
 * Whether a state has a `board` of strings that are all equally long.
 * @param {{board?: unknown}} state
 */
const hasGrid = ({ board }) =>
  Array.isArray(board) &&
  board[0]?.length > 0 &&
  board.every((row) => typeof row === 'string' && row.length === board[0].length);

/** @type {Games.CreateBoard<any>} */
export function createGenericBoard(initial, onMove) {
  const squares = hasGrid(initial.state) ? createSquareBoard(initial, onMove) : null;
  const moves = h('div', { class: 'row', role: 'group', 'aria-label': text.board.legalMoves });
  const note = h('p', { class: 'note' }, text.board.cannotDraw);
  return {
    element: h('div', { class: 'board generic stack' }, squares?.element ?? note, moves),
    show(game, remarks) {
      squares?.show(game, remarks);
      // Passing has its own button, among the actions beside the board.
      const legal = game.legal_moves.filter((move) => move !== 'pass');
      // The buttons stay during the opponent's turn, so that they keep the keyboard's focus.
      const disabled = (!isMyTurn(game) || !!remarks?.pending) && 'true';
      const moveButton = (/** @type {string} */ move) =>
        button(move, () => onMove?.(move), { id: `move-${move}`, 'aria-disabled': disabled });
      fill(moves, game.you && legal.map(moveButton));
    },
  };
}
