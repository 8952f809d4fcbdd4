import { fill, h } from '../dom.js';
import { isMyTurn, otherSeat, SEATS } from '../game.js';
import { button } from '../parts/controls.js';
import { occupantName } from '../text/describe.js';
import { text } from '../text/language.js';
import { isHonest } from './commitment.js';
import { createGrid, markCell } from './grid.js';

const FIVE = [0, 1, 2, 3, 4];

/** The places on a card of each row, column and diagonal, for highlighting. */
const LINES = [
  ...FIVE.map((row) => FIVE.map((column) => 5 * row + column)),
  ...FIVE.map((column) => FIVE.map((row) => 5 * row + column)),
  FIVE.map((step) => 6 * step),
  FIVE.map((step) => 4 * step + 4),
];

/** @type {import('./board.js').CreateBoard} */
export function createBingo(onMove) {
  const [near, far] = [createCard(onMove), createCard(onMove)];
  const [call, footer] = [h('p', { class: 'call' }), h('div', { class: 'seal' })];
  const element = h('div', { class: 'board bingo' }, call, near.element, far.element, footer);
  /** @type {Api.BingoState | undefined} */
  let firstSeen;
  let uncoveredPly = -1;

  /** @param {Api.Game} game */
  function show(game) {
    const { state, moves, you } = game;
    if (state.kind !== 'bingo') return;
    firstSeen ??= state;
    // At one screen, the next card stays covered until the screen has changed hands.
    const isCovered =
      game.options.hotseat && isMyTurn(game) && !state.salt && uncoveredPly !== game.ply;
    const seat = you ?? 'first';
    near.show(game, state, seat, isCovered);
    far.show(game, state, otherSeat(seat), false);
    element.classList.toggle('uneven', SEATS.filter((seat) => state.cards[seat]).length === 1);
    const last = moves.at(-1);
    fill(call, last ? [text.bingo.lastCalled, h('strong', {}, last)] : text.bingo.noneCalled);
    const uncover = () => {
      uncoveredPly = game.ply;
      show(game);
      near.focus();
    };
    const label = text.bingo.uncover(occupantName(game, seat));
    fill(footer, isCovered ? button(label, uncover, { class: 'primary' }) : seal(firstSeen, state));
  }

  return { element, show, whyNot: text.refusals.called };
}

/** @param {Api.BingoState} firstSeen @param {Api.BingoState} state */
function seal(firstSeen, state) {
  const fingerprint = h('code', { title: firstSeen.commitment }, firstSeen.commitment.slice(0, 12));
  if (!state.salt) return h('p', { class: 'note' }, text.bingo.sealed, ' ', fingerprint);
  const [tone, verdict] = isHonest(firstSeen, state)
    ? ['good', text.bingo.honest]
    : ['bad', text.bingo.forged];
  return h('p', { class: `note ${tone}` }, verdict, ' ', fingerprint);
}

/** @param {(move: string) => void} [onMove] */
function createCard(onMove) {
  /** @type {string[]} */
  let numbers = [];
  const grid = createGrid(5, '', onMove && ((index) => onMove(numbers[index])));
  const back = h('div', { class: 'back', role: 'img', 'aria-label': text.bingo.faceDown });
  const caption = h('figcaption');
  const element = h('figure', {}, caption, grid.element, back);

  /**
   * @param {Api.Game} game
   * @param {Api.BingoState} state
   * @param {Api.Seat} seat
   * @param {boolean} isCovered
   */
  function show(game, state, seat, isCovered) {
    const isMine = seat === game.you && !game.options.hotseat;
    const title = isMine ? text.bingo.yourCard : text.bingo.cardOf(occupantName(game, seat));
    const lines = state.lines[seat];
    const pips = FIVE.map((pip) => h('i', { class: pip < lines && 'won' }));
    const count = { class: 'pips', role: 'img', 'aria-label': text.bingo.lines(lines) };
    fill(caption, h('span', {}, isMine ? title : occupantName(game, seat)), h('span', count, pips));
    numbers = (isCovered ? [] : (state.cards[seat]?.flat() ?? [])).map(String);
    grid.element.setAttribute('aria-label', title);
    grid.element.hidden = numbers.length === 0;
    back.hidden = numbers.length > 0;
    const isCalled = numbers.map((number) => game.moves.includes(number));
    const inLine = LINES.filter((line) => line.every((place) => isCalled[place])).flat();
    for (const [place, number] of numbers.entries()) {
      const marks = {
        called: isCalled[place],
        lined: inLine.includes(place),
        last: number === game.moves.at(-1),
        legal: isMyTurn(game) && game.legal_moves.includes(number),
      };
      grid.cells[place].textContent = number;
      markCell(grid.cells[place], number, marks, text.board.marks);
    }
  }

  return { element, show, focus: () => grid.cells[0].focus() };
}
