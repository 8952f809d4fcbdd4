// Bingo's board: the last number called, both players' cards, and the check of the cards.

import { createGrid, markCell } from '../../boards/grid.js';
import { fill, h } from '../../dom.js';
import { isMyTurn, otherSeat, SEATS } from '../../game.js';
import { button } from '../../parts/controls.js';
import { occupantName } from '../../text/describe.js';
import { text } from '../../text/language.js';
import { matchesCommitment } from './commitment.js';
import { furtherWords } from './words.js';

/** @typedef {import('../bingo.js').State} State */
/** @typedef {import('../bingo.js').Words & ReturnType<typeof furtherWords>} Words */

const FIVE = [0, 1, 2, 3, 4];

/** The cell indices of each row, column and diagonal of a card. */
const LINES = [
  ...FIVE.map((row) => FIVE.map((column) => 5 * row + column)),
  ...FIVE.map((column) => FIVE.map((row) => 5 * row + column)),
  FIVE.map((step) => 6 * step),
  FIVE.map((step) => 4 * step + 4),
];

/**
 * @param {import('../bingo.js').Words} basicWords
 * @param {(move: string) => void} [onMove]
 * @returns {Games.Board<State>}
 */
export function createCards(basicWords, onMove) {
  const words = { ...basicWords, ...furtherWords() };
  const [ownCard, otherCard] = [createCard(words, onMove), createCard(words, onMove)];
  const [call, footer] = [h('p', { class: 'call' }), h('div', { class: 'seal' })];
  const element = h(
    'div',
    { class: 'board bingo' },
    call,
    ownCard.element,
    otherCard.element,
    footer,
  );
  /** @type {State | undefined} */
  let firstSeen;
  // A version, because Undo returns to an earlier ply while the other player holds the screen.
  let uncoveredVersion = -1;

  /** @param {Games.Game<State>} game @param {Games.Remarks} [remarks] */
  function show(game, { pending } = {}) {
    const { moves, you, state } = game;
    firstSeen ??= state;
    // At one screen, a card stays covered until its owner has taken the screen and uncovers it.
    const isCovered =
      game.options.hotseat && isMyTurn(game) && !state.salt && uncoveredVersion !== game.version;
    const seat = you ?? 'first';
    ownCard.show(game, state, seat, isCovered, pending);
    otherCard.show(game, state, otherSeat(seat), false);
    element.classList.toggle('uneven', SEATS.filter((seat) => state.cards[seat]).length === 1);
    const last = moves.at(-1);
    fill(call, last ? [words.lastCalled, h('strong', {}, last)] : words.noneCalled);
    const uncover = () => {
      uncoveredVersion = game.version;
      show(game);
      ownCard.focus();
    };
    const label = words.uncover(occupantName(game, seat));
    fill(
      footer,
      isCovered
        ? button(label, uncover, { class: 'primary' })
        : commitmentNote(words, firstSeen, state),
    );
  }

  return { element, show };
}

/**
 * Shows the hash that commits the server to both cards and, at the end, whether the cards match it.
 * @param {Words} words
 * @param {State} firstSeen
 * @param {State} state
 */
function commitmentNote(words, firstSeen, state) {
  const fingerprint = h('code', { title: firstSeen.commitment }, firstSeen.commitment.slice(0, 12));
  if (!state.salt) return h('p', { class: 'note' }, words.sealed, ' ', fingerprint);
  const [tone, verdict] = matchesCommitment(firstSeen, state)
    ? ['good', words.verified]
    : ['bad', words.mismatch];
  return h('p', { class: `note ${tone}` }, verdict, ' ', fingerprint);
}

/** @param {Words} words @param {(move: string) => void} [onMove] */
function createCard(words, onMove) {
  /** @type {string[]} */
  let numbers = [];
  const grid = createGrid(5, 5, '', onMove && ((index) => onMove(numbers[index])));
  const back = h('div', { class: 'back', role: 'img', 'aria-label': words.faceDown });
  const caption = h('figcaption');
  const element = h('figure', {}, caption, grid.element, back);

  /**
   * @param {Games.Game<State>} game
   * @param {State} state
   * @param {Api.Seat} seat
   * @param {boolean} isCovered
   * @param {string} [pending]
   */
  function show(game, state, seat, isCovered, pending) {
    const isMine = seat === game.you && !game.options.hotseat;
    const title = isMine ? words.yourCard : words.cardOf(occupantName(game, seat));
    const lines = state.lines[seat];
    const pips = FIVE.map((pip) => h('i', { class: pip < lines && 'won' }));
    const count = { class: 'pips', role: 'img', 'aria-label': words.lines(lines) };
    fill(caption, h('span', {}, isMine ? title : occupantName(game, seat)), h('span', count, pips));
    numbers = (isCovered ? [] : (state.cards[seat]?.flat() ?? [])).map(String);
    grid.element.setAttribute('aria-label', title);
    grid.element.hidden = numbers.length === 0;
    back.hidden = numbers.length > 0;
    if (numbers.length === 0) for (const cell of grid.cells) cell.replaceChildren();
    const isCalled = numbers.map((number) => game.moves.includes(number));
    const inLine = LINES.filter((line) => line.every((place) => isCalled[place])).flat();
    for (const [place, number] of numbers.entries()) {
      const marks = {
        called: isCalled[place],
        lined: inLine.includes(place),
        last: number === game.moves.at(-1),
        pending: number === pending,
        legal: !pending && isMyTurn(game) && game.legal_moves.includes(number),
      };
      grid.cells[place].textContent = number;
      markCell(grid.cells[place], number, marks, { ...text.board.marks, ...words.marks });
    }
  }

  return { element, show, focus: () => grid.cells[0].focus() };
}
