// The list of a game's moves, numbered as on a score sheet.

import { fill, h } from '../dom.js';
import { moveName } from '../text/describe.js';
import { text } from '../text/language.js';

/**
 * The number of the move at `ply`, such as "12. ". A pass has none, and is not counted.
 * @param {string[]} moves
 * @param {number} ply
 */
export const moveNumber = (moves, ply) =>
  moves[ply] === 'pass' ? '' : `${moves.slice(0, ply + 1).filter((it) => it !== 'pass').length}. `;

/** Returns a function that scrolls a box to its current item. @param {HTMLElement} element */
export function keepCurrentInView(element) {
  // `scrollIntoView` would scroll the page too, and push the board off a small screen.
  const scrollToCurrent = () => {
    const current = /** @type {HTMLElement | null} */ (element.querySelector('[aria-current]'));
    element.scrollTop = (current?.offsetTop ?? 0) - element.clientHeight / 2;
  };
  // Scroll again when the list gets its size, which is only once its view is on the page.
  new ResizeObserver(scrollToCurrent).observe(element);
  return scrollToCurrent;
}

/** The moves of a game, in a box that scrolls. */
export function createMoveList() {
  const element = h('ol', { class: 'moves', tabindex: 0, 'aria-label': text.play.moves });
  const scrollToCurrent = keepCurrentInView(element);
  return {
    element,
    /**
     * @param {Api.Game} game
     * @param {number} current the ply whose move is highlighted and brought into view
     * @param {(label: string, ply: number) => import('../dom.js').Child} [draw]
     */
    show({ moves, opening_plies }, current, draw = (label) => label) {
      const items = moves.map((move, ply) =>
        h(
          'li',
          {
            'aria-current': ply === current && 'step',
            'data-number': moveNumber(moves, ply),
            ...(ply < opening_plies && { class: 'given', title: text.play.givenMove }),
          },
          draw(moveName(move), ply),
        ),
      );
      fill(element, items);
      element.hidden = items.length === 0;
      scrollToCurrent();
    },
  };
}
