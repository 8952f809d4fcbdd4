// The two fields in which a director types a game's discs. One side's are enough.

import { h } from '../dom.js';
import { SEATS } from '../game.js';
import { announce, errorMessage, Refusal, toast } from '../messages.js';
import { failure } from '../parts/failure.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { boardNumber, shareOf } from './describe.js';

/** How many boards each key moves on. @type {Record<string, number | undefined>} */
const STEPS = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

/** Digits of either width, as a Japanese keyboard types them. @param {string} typed */
function readDiscs(typed) {
  const digits = typed.normalize('NFKC').trim();
  return /^\d{1,3}$/.test(digits) ? Number(digits) : Number.NaN;
}

export const hasUnsavedScore = () => !!document.querySelector('.pairings .unsaved');

/**
 * A score is saved on leaving its fields. Until the server has it, no update replaces it.
 * @param {HTMLElement} row
 * @param {import('./tournament.js').Leg} leg
 * @param {number} total the discs that the two sides share
 * @param {import('./pairings.js').Save} save
 * @returns {import('./pairings.js').ResultPart}
 */
export function createScoreEntry(row, leg, total, save) {
  const words = text.directing;
  const inputs = SEATS.map((seat) =>
    h('input', {
      class: `share ${seat}`,
      inputmode: 'numeric',
      enterkeyhint: 'next',
      autocomplete: 'off',
      'aria-label': words.discsOf(playerName(leg[seat])),
      onfocus: (event) => event.target.select(),
      oninput: (event) => onInput(event.target),
      onkeydown: onKey,
      onblur: onBlur,
    }),
  );
  /** The fields that were typed in since the last save. @type {Set<HTMLInputElement>} */
  const typed = new Set();
  let [edits, sentEdits] = [0, 0];

  /** @param {HTMLInputElement} input */
  function onInput(input) {
    const other = inputs[1 - inputs.indexOf(input)];
    const rest = total - readDiscs(input.value);
    if (!other.value.trim()) typed.delete(other);
    if (!typed.has(other)) other.value = rest >= 0 ? `${rest}` : '';
    typed.add(input);
    edits++;
    row.classList.add('unsaved');
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.isComposing) return;
    if (event.key === 'Escape') return settle();
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    if (edits !== sentEdits || row.querySelector('.failure')) send();
    const next = step > 0 ? row.nextElementSibling : row.previousElementSibling;
    const isSecond = event.key !== 'Enter' && event.target === inputs[1];
    next?.querySelectorAll('input')[Number(isSecond)].focus();
  }

  /** A phone's number pad may have no Enter. A switch to another window is no sign of being done. */
  function onBlur(/** @type {FocusEvent} */ { relatedTarget }) {
    const hasLeft = document.hasFocus() && !inputs.some((input) => input === relatedTarget);
    if (hasLeft && edits !== sentEdits) send();
  }

  /** Null if both fields were emptied. */
  function report() {
    const [first, second] = inputs.map((input) =>
      typed.has(input) && input.value.trim() ? readDiscs(input.value) : undefined,
    );
    if ([first, second].some((discs) => Number.isNaN(discs) || (discs ?? 0) > total)) {
      throw new Refusal(text.tournamentRefusals.scoreRange(`${total}`));
    }
    if ((first ?? second) !== undefined) return { score: { first, second } };
    // The server clears a whole board, which must not take another game's result in silence.
    if (leg.outcome && leg.legs > 1) throw new Refusal(words.clearBoth);
    return null;
  }

  async function send() {
    const sent = edits;
    sentEdits = sent;
    markFailure(null);
    try {
      const stated = report();
      if (stated || leg.outcome) await save(stated);
      if (edits !== sent) return;
      settle();
      announce(words.saved(boardNumber(leg), inputs.map(({ value }) => value).join('–')));
    } catch (error) {
      if (row.isConnected) markFailure(failure(error, send));
      else toast(words.notSaved(leg.round, boardNumber(leg), errorMessage(error)));
    }
  }

  /** @param {Node | null} message */
  function markFailure(message) {
    row.querySelector('.failure')?.remove();
    if (message) row.append(message);
    for (const input of inputs) input.ariaInvalid = message && 'true';
  }

  /** Forgets what was typed, and shows what the server has. */
  function settle() {
    typed.clear();
    sentEdits = edits;
    row.classList.remove('unsaved');
    markFailure(null);
    show(leg);
  }

  /** @param {import('./tournament.js').Leg} latest */
  function show(latest) {
    leg = latest;
    if (typed.size > 0) return;
    for (const [index, input] of inputs.entries()) {
      const discs = shareOf(leg, SEATS[index]);
      if (input.value === discs) continue;
      input.value = discs;
      if (input === document.activeElement) input.select();
    }
  }
  return { controls: inputs, show, discardTyping: settle };
}
