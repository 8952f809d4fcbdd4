// The tree of moves, written out: the main line, with each variation indented under its move.

import { fill, h } from '../dom.js';
import { button } from '../parts/controls.js';
import { keepCurrentInView, moveNumber } from '../play/moves.js';
import { moveName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @typedef {import('../study/tree.js').MoveNode} MoveNode */

/** @param {MoveNode} root @param {(node: MoveNode) => void} goTo */
export function createVariations(root, goTo) {
  const words = text.analysis;
  const label = text.play.moves;
  const tree = h('div', {
    class: 'moves variations',
    role: 'group',
    tabindex: 0,
    'aria-label': label,
  });
  const scroll = keepCurrentInView(tree);
  let current = root;

  const promote = button(words.promote, () => change(() => current.promote(), current));
  const remove = button(words.remove, () => change(() => current.remove(), current.parent));
  for (const control of [promote, remove]) control.className = 'link';

  /** @param {() => void} edit @param {MoveNode} [next] */
  function change(edit, next = root) {
    edit();
    goTo(next);
    tree.focus({ preventScroll: true });
  }

  /** @param {MoveNode} node */
  const moveButton = (node) =>
    h(
      'button',
      {
        type: 'button',
        tabindex: -1,
        'aria-current': node === current && 'step',
        onclick: () => {
          goTo(node);
          tree.focus({ preventScroll: true });
        },
      },
      h('small', {}, moveNumber(node.moves, node.ply - 1)),
      moveName(node.move),
    );

  /** What follows `node`. @param {MoveNode} node @returns {HTMLElement[]} */
  function continuation({ children: [main, ...others] }) {
    if (!main) return [];
    const variations = others.map((it) => h('div', {}, moveButton(it), continuation(it)));
    return [moveButton(main), ...variations, ...continuation(main)];
  }

  return {
    element: h('div', { class: 'tree' }, tree, h('p', { class: 'row' }, promote, remove)),
    /** @param {MoveNode} node */
    show(node) {
      current = node;
      const moves = continuation(root);
      fill(tree, moves.length ? moves : h('p', { class: 'note' }, words.noMoves));
      promote.hidden = root.end.path.includes(node);
      remove.hidden = node === root;
      scroll();
    },
  };
}

/**
 * The move that was tried instead of `node`'s, `offset` places further down the list.
 * @param {MoveNode} node
 * @param {number} offset
 */
export function alternative(node, offset) {
  const siblings = node.parent?.children ?? [];
  return siblings.length > 1 && siblings.at((siblings.indexOf(node) + offset) % siblings.length);
}
