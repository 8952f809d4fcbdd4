import { fill, h } from '../dom.js';
import { moveName } from '../text/describe.js';
import { text } from '../text/language.js';

/** The moves of a game, in a box that scrolls. */
export function createMoveList() {
  const element = h('ol', { class: 'moves', tabindex: 0, 'aria-label': text.play.moves });
  // Not `scrollIntoView`, which would also scroll the board off a small screen.
  const centre = () => {
    const current = /** @type {HTMLElement | null} */ (element.querySelector('[aria-current]'));
    element.scrollTop = (current?.offsetTop ?? 0) - element.clientHeight / 2;
  };
  // The list has no size until its view is on the page.
  new ResizeObserver(centre).observe(element);
  return {
    element,
    /**
     * @param {string[]} moves
     * @param {number} current the ply whose move is highlighted and brought into view
     * @param {(label: string, ply: number) => import('../dom.js').Child} [draw]
     */
    show(moves, current, draw = (label) => label) {
      const items = moves.map((move, ply) =>
        h('li', { 'aria-current': ply === current && 'step' }, draw(moveName(move), ply)),
      );
      fill(element, items);
      element.hidden = items.length === 0;
      centre();
    },
  };
}
