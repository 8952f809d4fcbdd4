// A kind's CPU levels as a ladder: those that the player has beaten, and the one to try next.

import { get } from '../api/http.js';
import { h } from '../dom.js';
import { levelName } from '../text/describe.js';
import { text } from '../text/language.js';

/**
 * The player's ladder in each kind. A game can be started without, so a failure gives none.
 * @param {string | undefined} name
 * @param {AbortSignal} [signal]
 * @returns {Promise<Record<string, Api.Ladder | undefined>>}
 */
export async function fetchLadders(name, signal) {
  if (!name) return {};
  const request = get('/v1/players/{name}/ladders', { path: { name }, signal });
  return (await request.catch(() => null))?.kinds ?? {};
}

/**
 * The options of a group of radio buttons, one for each level.
 * @param {Api.LevelInfo[]} levels
 * @param {Api.Ladder} [ladder]
 * @returns {[string, import('../dom.js').Child[]][]}
 */
export const rungs = (levels, ladder) =>
  levels.map(({ name, rating }) => {
    const mark = ladder?.beaten.includes(name) ? 'beaten' : ladder?.next === name && 'next';
    const caption = mark === 'beaten' ? `✓ ${rating}` : rating;
    const label = [
      levelName(name),
      h('small', { class: 'rung', 'data-mark': mark, 'aria-hidden': 'true' }, caption),
      mark && h('span', { class: 'visually-hidden' }, text.ladder.marks[mark]),
    ];
    return [name, label];
  });

/** What to do next, in a sentence. @param {Api.Ladder} ladder */
export function suggestion({ beaten, next }) {
  const words = text.ladder;
  if (!next) return words.atTop;
  return (beaten.length ? words.tryNext : words.tryFirst)(levelName(next));
}
