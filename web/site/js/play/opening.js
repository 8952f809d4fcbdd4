// The names of openings.

import { fill, h } from '../dom.js';
import { language, text } from '../text/language.js';

/** @param {Api.Opening} opening */
export const openingName = ({ name, name_ja }) => (language === 'ja' && name_ja) || name;

/** A line that names the opening, if there is one. */
export function createOpeningName() {
  const element = h('p', { class: 'opening', title: text.play.openingCredit });
  return {
    element,
    /** @param {Api.Opening | null} opening */
    show(opening) {
      element.hidden = !opening;
      const [label, name] = [text.play.opening, opening ? openingName(opening) : ''];
      fill(element, !name.includes(label) && h('small', {}, `${label} `), name);
    },
  };
}
