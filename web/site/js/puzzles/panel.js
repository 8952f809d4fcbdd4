// Beside a puzzle: the solver's rating, and the ways to another puzzle.

import { navigateTo } from '../addresses.js';
import { get, isApiError } from '../api/http.js';
import { fill, h } from '../dom.js';
import { Refusal, reportFailure } from '../messages.js';
import { button } from '../parts/controls.js';
import { me } from '../session.js';
import { ensurePlayer } from '../sign-up.js';
import { puzzleAddress } from '../study/address.js';
import { signed } from '../text/describe.js';
import { text } from '../text/language.js';

/**
 * Opens the caller's next puzzle.
 * @param {boolean} isMine asks for one that they missed in a game
 * @param {AbortSignal} signal
 */
export async function openNext(isMine, signal) {
  const words = text.puzzles;
  await ensurePlayer();
  const query = { mine: isMine || undefined };
  const { id } = await get('/v1/puzzles/next', { query, signal }).catch((error) => {
    if (isApiError(error, 'not_found')) throw new Refusal(isMine ? words.noMisses : words.noneLeft);
    throw error;
  });
  const address = puzzleAddress(id) + (isMine ? '?mine' : '');
  if (address === location.hash) throw new Refusal(words.thisOne);
  navigateTo(address);
}

/** @param {boolean} isDaily @param {AbortSignal} signal */
export const otherPuzzles = (isDaily, signal) =>
  h(
    'div',
    { class: 'stack' },
    h('h3', {}, text.puzzles.more),
    h(
      'div',
      { class: 'tools' },
      button(text.puzzles.nearMe, () => openNext(false, signal)),
      button(text.puzzles.mine, () => openNext(true, signal)),
      !isDaily && h('a', { class: 'button', href: '#/puzzles' }, text.puzzles.daily),
    ),
  );

/** @param {AbortSignal} signal */
export function createRating(signal) {
  const words = text.puzzles;
  const element = h('div', { class: 'puzzle-rating' }, h('p', { class: 'note' }, words.asGuest));
  /** Whose rating is shown, and with which change. */
  let shown = '';

  /** @param {number | null} [change] */
  async function refresh(change) {
    const { rating, provisional, solved, failed } = await get('/v1/puzzles/record', { signal });
    const figure = h('strong', {}, Math.round(rating), provisional && '?');
    const badge =
      change && h('span', { class: `badge ${change > 0 ? 'good' : 'bad'}` }, signed(change));
    const tally = h('small', {}, words.tally(solved, failed));
    fill(
      element,
      h('h3', {}, words.yourRating),
      h('p', { class: 'row' }, figure, badge || null, tally),
    );
  }

  return {
    element,
    /** @param {number | null} [change] */
    show(change) {
      const wanted = `${me?.name} ${change ?? ''}`;
      if (!me || wanted === shown) return;
      if (!shown) fill(element);
      shown = wanted;
      refresh(change).catch(reportFailure);
    },
  };
}
