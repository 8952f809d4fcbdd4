// The board for each kind of game.

import { createBingo } from './bingo.js';
import { createOthello } from './othello.js';
import { createTicTacToe } from './tictactoe.js';

/**
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(game: Api.Game, remarks?: {better?: string, isMistake?: boolean}) => void} show
 * @property {(move: string) => string} whyNot explains a move that is not among the legal ones
 */

/** Without `onMove` the board is only to be looked at. @typedef {(onMove?: (move: string) => void) => Board} CreateBoard */

/** @type {Record<Api.State['kind'], CreateBoard>} */
export const BOARDS = { othello: createOthello, tictactoe: createTicTacToe, bingo: createBingo };
