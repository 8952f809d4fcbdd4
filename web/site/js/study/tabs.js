import { h } from '../dom.js';
import { text } from '../text/language.js';

/**
 * The links between the study views. Its styles are in css/study.css.
 * @param {keyof typeof text.study.tabs} current
 * @param {boolean} [isTitle] makes the current link the view's heading
 */
export function studyTabs(current, isTitle = true) {
  const links = Object.entries(text.study.tabs).map(([view, label]) => {
    const isCurrent = view === current;
    const link = h('a', { href: `#/${view}`, 'aria-current': isCurrent && 'page' }, label);
    return isCurrent && isTitle ? h('h1', {}, link) : link;
  });
  return h('div', { class: 'study-tabs', role: 'navigation', 'aria-label': text.nav.study }, links);
}
