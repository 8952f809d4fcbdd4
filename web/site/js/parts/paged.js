import { fill, h } from '../dom.js';
import { text } from '../text/language.js';
import { button } from './controls.js';

/**
 * The first page of a list, with a button that adds the next.
 * @template Item
 * @param {(cursor?: string) => Promise<{items: Item[], next: string | null}>} load
 * @param {(items: Item[]) => Node} draw
 */
export async function paged(load, draw) {
  const element = h('div', { class: 'stack' });
  /** @param {Item[]} earlier @param {string} [cursor] */
  const extend = async (earlier, cursor) => {
    const { items, next } = await load(cursor);
    const all = [...earlier, ...items];
    fill(element, draw(all), next && button(text.more, () => extend(all, next), { id: 'more' }));
  };
  await extend([]);
  return element;
}
