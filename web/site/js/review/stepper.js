import { h, svg } from '../dom.js';
import { text } from '../text/language.js';

/**
 * Whether an arrow key is the view's to use. Fields and boards come first, and with Alt or Meta it
 * is the browser's.
 * @param {KeyboardEvent} event
 */
export const isViewKey = ({ defaultPrevented, target, altKey, metaKey }) =>
  !(defaultPrevented || altKey || metaKey || document.querySelector('dialog')) &&
  !(target instanceof Element && target.matches('input:not([type=checkbox]), select'));

/**
 * Buttons, a slider and the arrow keys, for going from ply to ply.
 * @param {number} lastPly
 * @param {(ply: number) => void} goTo must clamp the ply, which can be beyond either end
 * @param {AbortSignal} signal
 */
export function createStepper(lastPly, goTo, signal) {
  const words = text.review;
  const slider = h('input', { type: 'range', max: lastPly, 'aria-label': words.position });
  slider.oninput = () => goTo(slider.valueAsNumber);
  const step = (/** @type {number} */ plies) => goTo(slider.valueAsNumber + plies);
  /** @type {(label: string, plies: number, d: string) => Node} */
  const arrow = (label, plies, d) =>
    h(
      'button',
      { type: 'button', 'aria-label': label, title: label, onclick: () => step(plies) },
      svg('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, svg('path', { d })),
    );

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const plies = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (plies && isViewKey(event)) step(plies);
  }
  addEventListener('keydown', onKey, { signal });

  const element = h(
    'div',
    { class: 'stepper' },
    arrow(words.first, -Infinity, 'M4 3v10M12 3L7 8l5 5'),
    arrow(words.previous, -1, 'M10 3L5 8l5 5'),
    arrow(words.next, 1, 'M6 3l5 5-5 5'),
    arrow(words.last, Infinity, 'M12 3v10M4 3l5 5-5 5'),
    slider,
  );
  return {
    element,
    /**
     * @param {number} ply
     * @param {string} words what a screen reader calls the position
     * @param {number} [last] for a line whose length changes
     */
    show(ply, words, last = lastPly) {
      slider.max = `${last}`;
      slider.ariaValueText = words;
      slider.valueAsNumber = ply;
    },
  };
}
