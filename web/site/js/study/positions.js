// Positions as the API spells them: the cells in row order, a space, and the side to move.

/** The rows of a kind that can be analysed, each of which has a board. @param {Api.State} state */
export const rowsOf = (state) => /** @type {{board: string[]}} */ (state).board;

/** @param {string[]} rows @param {string} turn */
export const positionOf = (rows, turn) => `${rows.join('')} ${turn === 'first' ? 'X' : 'O'}`;

/** @param {Api.State} state */
export const emptySquares = (state) => rowsOf(state).join('').split('-').length - 1;
