// Loads the board for a kind of game, with its styles.

import { moduleOf } from '../kinds.js';
import { loadStylesheet } from '../stylesheet.js';
import { createSquareBoard } from './squares.js';

/**
 * Resolves, once everything is there to draw a game of `kind`, to the function that makes its board.
 * @param {string} kind
 * @returns {Promise<Games.CreateBoard>}
 */
export async function loadBoard(kind) {
  const module = moduleOf(kind);
  const stylesheets = ['web/css/game.css', 'web/css/boards.css', module.stylesheet];
  const [createBoard] = await Promise.all([
    module.loadBoard?.(),
    ...stylesheets.map((url) => url && loadStylesheet(url)),
  ]);
  return createBoard ?? createSquareBoard;
}
