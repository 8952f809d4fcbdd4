import { h } from '../dom.js';

/**
 * Arranges the parts of a game's view. Those of the stage are always in view together, and the
 * board takes the room that the others leave.
 * @param {{heading: Node, seats: Node, board: Node, now: Node[]}} stage
 * @param {Node[]} rest
 */
export const gameLayout = ({ heading, seats, board, now }, rest) =>
  h(
    'div',
    { class: 'game-view' },
    h(
      'div',
      { class: 'stage' },
      heading,
      seats,
      h('div', { class: 'board-box' }, board),
      h('div', { class: 'now' }, now),
    ),
    h('div', { class: 'card stack panel' }, rest),
  );
