import { h, svg } from '../dom.js';
import { text } from '../text/language.js';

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
    // The arrow keys also move the slider, with Shift the board's focus, and with Alt or Meta go back.
    const isTaken =
      event.defaultPrevented ||
      document.querySelector('dialog') ||
      event.target === slider ||
      event.altKey ||
      event.metaKey;
    if (plies && !isTaken) step(plies);
  }
  addEventListener('keydown', onKey, { signal });

  const element = h(
    'div',
    { class: 'stepper' },
    arrow(words.first, -lastPly, 'M4 3v10M12 3L7 8l5 5'),
    arrow(words.previous, -1, 'M10 3L5 8l5 5'),
    arrow(words.next, 1, 'M6 3l5 5-5 5'),
    arrow(words.last, lastPly, 'M12 3v10M4 3l5 5-5 5'),
    slider,
  );
  return {
    element,
    /** @param {number} ply @param {string} words what a screen reader calls the position */
    show(ply, words) {
      slider.ariaValueText = words;
      slider.valueAsNumber = ply;
    },
  };
}
