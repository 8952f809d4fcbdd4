// A list that is fetched a page at a time.

import { fill, h } from '../dom.js';
import { isAbort } from '../messages.js';
import { text } from '../text/language.js';
import { failure } from './failure.js';

/**
 * One page of a list that is already here.
 * @template Item
 * @param {Item[]} all
 * @param {number} size
 * @param {string} [cursor]
 */
export function pageOf(all, size, cursor = '0') {
  const end = Number(cursor) + size;
  return { items: all.slice(Number(cursor), end), next: end < all.length ? `${end}` : null };
}

/**
 * A list with a button that adds the next page. A failure is shown in the list, with a retry.
 * @template Item
 * @param {string} name tells the lists of one view apart
 * @param {Record<string, any>} memory the view's, in which the number of open pages is kept
 * @param {(cursor?: string) => Promise<{items: Item[], next: string | null}>} load
 * @param {(items: Item[]) => Node} draw
 */
export function pagedList(name, memory, load, draw) {
  const [rows, footer] = [h('div'), h('div', { class: 'stack list-footer' })];
  const element = h('div', { class: 'stack', tabindex: -1 }, rows, footer);
  const more = h('button', { type: 'button', onclick: () => extend(memory[name] + 1) }, text.more);
  /** @type {{items: Item[], next: string | null}[]} */
  let pages = [];
  let latestRequest = 0;
  memory[name] ??= 1;

  /** @param {number} count how many pages to have @param {typeof pages} [kept] */
  async function extend(count, kept = pages) {
    const request = ++latestRequest;
    const fetched = [...kept];
    memory[name] = count;
    try {
      while (fetched.length < count && fetched.at(-1)?.next !== null) {
        fetched.push(await load(fetched.at(-1)?.next ?? undefined));
      }
      if (request === latestRequest) show(fetched);
    } catch (error) {
      if (request !== latestRequest || isAbort(error)) return;
      if (pages.length === 0) fill(rows);
      setFooter(failure(error, () => extend(count, kept), true));
    }
  }

  /** @param {typeof pages} fetched */
  function show(fetched) {
    pages = fetched;
    memory[name] = pages.length;
    const drawn = draw(pages.flatMap(({ items }) => items));
    // An unchanged list is not replaced, which would disturb a click or a screen reader.
    if (!drawn.isEqualNode(rows.firstChild)) fill(rows, drawn);
    setFooter(pages.at(-1)?.next ? more : null);
  }

  /** @param {Node | null} content */
  function setFooter(content) {
    if (footer.firstChild === content) return;
    if (footer.contains(document.activeElement)) element.focus({ preventScroll: true });
    fill(footer, content);
  }

  return {
    element,
    /** Fetches the open pages afresh. Never rejects. */
    refresh: () => extend(memory[name], []),
    /** Starts again from the first page, for when `load` has changed. The old rows go at once. */
    restart() {
      pages = [];
      fill(rows, h('p', { class: 'muted' }, text.loading));
      setFooter(null);
      return extend(1);
    },
  };
}
