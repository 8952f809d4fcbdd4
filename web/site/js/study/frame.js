// What the study views share: a board to try moves on, and its styles.

import { loadBoard } from '../boards/board.js';
import { byId, h } from '../dom.js';
import { moduleOf } from '../kinds.js';
import { toast } from '../messages.js';
import { whyNoMove } from '../play/status.js';
import { loadStylesheet } from '../stylesheet.js';
import { text } from '../text/language.js';

/** @param {string} kind @returns {Promise<Games.CreateBoard>} */
export async function loadStudyBoard(kind) {
  const [createBoard] = await Promise.all([loadBoard(kind), loadStylesheet('web/css/study.css')]);
  return (game, onMove) => {
    const board = createBoard(game, onMove);
    // A click leaves the focus outside the board, so that the arrow keys still step through moves.
    board.element.addEventListener('mousedown', (event) => {
      event.preventDefault();
      byId('main').focus({ preventScroll: true });
    });
    return board;
  };
}

/** Whether `move` is legal. If not, the user is told why. @param {string} move @param {Api.Game} game */
export function checkMove(move, game) {
  const isLegal = game.legal_moves.includes(move);
  const why = () =>
    game.turn
      ? (whyNoMove(game) ?? moduleOf(game.kind).whyIllegal?.(move, game) ?? text.refusals.illegal)
      : text.refusals.over;
  toast(isLegal ? '' : why());
  return isLegal;
}

/** @param {string} label @param {string} href @param {boolean} [isPrimary] */
export const linkButton = (label, href, isPrimary) =>
  h('a', { class: isPrimary ? 'button primary' : 'button', href }, label);
