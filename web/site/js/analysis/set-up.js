// Dialogs that put another position on the board: by pasting it, or by placing its pieces.

import { navigateTo } from '../addresses.js';
import { loadBoard } from '../boards/board.js';
import { h } from '../dom.js';
import { SEATS } from '../game.js';
import { Refusal } from '../messages.js';
import { boundFields, button, field } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { analysisAddress } from '../study/address.js';
import { positionOf, rowsOf } from '../study/positions.js';
import { MoveNode, replay } from '../study/tree.js';
import { sideName } from '../text/describe.js';
import { text } from '../text/language.js';
import { refuseLine } from './refusals.js';

/** @param {string} kind @param {Api.Line} line */
async function open(kind, { positions: [{ position }], moves }) {
  const isStandard = position === (await replay(kind, null, [])).positions[0].position;
  navigateTo(analysisAddress({ kind, position: isStandard ? null : position, lines: [moves] }));
}

/** @param {string} kind */
export function askToPaste(kind) {
  const words = text.setUp;
  const box = h('textarea', { rows: 5, required: true, spellcheck: 'false', autofocus: true });

  async function read() {
    const pasted = box.value.trim();
    if (!pasted) throw new Refusal(words.unreadable);
    const asBoard = () => replay(kind, pasted, []);
    // Every move has a digit, but so does a board that is drawn with its labels.
    const line = /\p{Nd}/u.test(pasted)
      ? replay(kind, null, pasted).catch((error) => asBoard().catch(() => Promise.reject(error)))
      : asBoard();
    await open(kind, await line.catch((error) => refuseLine(error, words.unreadable)));
  }

  const content = [field(words.pasted, box), h('p', { class: 'note' }, words.formats)];
  return showDialog(words.pasteTitle, content, words.open, read);
}

/** @param {MoveNode} node */
export async function askToEdit({ kind, state, turn }) {
  const words = text.setUp;
  const [createBoard, line] = await Promise.all([loadBoard(kind), replay(kind, null, [])]);
  const start = MoveNode.from(kind, line);
  const width = rowsOf(state)[0].length;
  const values = { piece: 'X', turn: turn ?? 'first' };
  const { radios } = boundFields(values, () => {});
  let cells = [...rowsOf(state).join('')];
  const rows = () => cells.join('').match(new RegExp(`.{${width}}`, 'g')) ?? [];

  // Placing a piece where the same one stands takes it away.
  const board = createBoard(start.game, (_, index = 0) =>
    show(cells.with(index, cells[index] === values.piece ? '-' : values.piece)),
  );

  /** @param {string[]} edited */
  function show(edited) {
    cells = edited;
    const state = /** @type {Api.State} */ ({ ...start.state, board: rows() });
    board.show({ ...start.game, state, legal_moves: [] });
  }

  async function read() {
    const line = replay(kind, positionOf(rows(), values.turn), []);
    await open(kind, await line.catch((error) => refuseLine(error, words.impossible)));
  }

  const [first, second] = SEATS.map((seat) => sideName(kind, seat));
  const content = [
    h('div', { class: 'editor' }, board.element),
    h(
      'div',
      { class: 'editor-choices' },
      radios('piece', words.piece, Object.entries({ X: first, O: second, '-': words.erase })),
      radios('turn', words.turn, Object.entries({ first, second })),
    ),
    h(
      'p',
      { class: 'row links' },
      button(words.clear, () => show(cells.map(() => '-')), { class: 'link' }),
      button(words.reset, () => show([...rowsOf(start.state).join('')]), { class: 'link' }),
    ),
  ];
  show(cells);
  await showDialog(words.editTitle, content, words.open, read);
}
