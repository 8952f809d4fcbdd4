// The row of buttons under a game's status.

import { isConnectionLost } from '../api/connection.js';
import { h } from '../dom.js';
import { toast } from '../messages.js';
import { button, field } from '../parts/controls.js';
import { me } from '../session.js';
import { nameInput } from '../sign-up.js';
import { text } from '../text/language.js';
import { hasFreeSeat, listActions } from './actions.js';

/** A button that has just appeared ignores presses for this long: they were meant for another. */
const SETTLE_MILLIS = 400;

/** @typedef {import('./actions.js').Action} Action */

/** @param {import('./live-game.js').LiveGame} live @param {() => Action} [hint] */
export function createActionBar(live, hint) {
  const name = nameInput();
  const nameField = field(text.signUp.optionalName, name);
  const buttons = h('div', { class: 'actions' });
  const element = h('div', { class: 'stack action-bar' }, nameField, buttons);
  /** @type {Map<string, ReturnType<typeof createButton>>} */
  let shown = new Map();
  let isDrawn = false;

  return {
    element,
    show() {
      nameField.hidden = !!me || !hasFreeSeat(live.shown);
      const before = shown;
      const actions = listActions(live, name, hint?.());
      shown = new Map(
        actions.map((it) => [it.id, before.get(it.id) ?? createButton(it, isDrawn, live)]),
      );
      // A button that stays is left in place, so that it keeps the focus and a press in progress.
      for (const [id, { element }] of before) if (!shown.has(id)) element.remove();
      for (const [index, action] of actions.entries()) {
        const { element, show } = /** @type {ReturnType<typeof createButton>} */ (
          shown.get(action.id)
        );
        show(action);
        if (!element.parentNode) buttons.insertBefore(element, buttons.children[index] ?? null);
      }
      isDrawn = true;
    },
    /** Removes the message about an action that failed. */
    clearFailure: () => element.querySelector('.failure')?.remove(),
  };
}

/**
 * @param {Action} action
 * @param {boolean} isSettling
 * @param {import('./live-game.js').LiveGame} live
 */
function createButton(action, isSettling, { requestOptions: { signal } }) {
  async function run() {
    const { label } = action;
    // Leaving the view ends the retries. That is not to happen in silence.
    const warn = () => isConnectionLost() && toast(text.play.notSent(label));
    signal.addEventListener('abort', warn);
    try {
      await action.run();
    } finally {
      signal.removeEventListener('abort', warn);
    }
  }

  const element = button('', run);
  const show = (/** @type {Action} */ latest) => {
    action = latest;
    if (element.textContent !== action.label) element.textContent = action.label;
    element.classList.toggle('primary', !!action.isPrimary);
    element.ariaDisabled = isSettling || action.isDisabled ? 'true' : null;
  };
  if (isSettling) {
    element.animate({ opacity: [0.4, 1] }, SETTLE_MILLIS).onfinish = () => {
      isSettling = false;
      show(action);
    };
  }
  return { element, show };
}
