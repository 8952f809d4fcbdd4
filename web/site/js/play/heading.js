import { h } from '../dom.js';
import { button } from '../parts/controls.js';
import { showRules } from '../parts/dialog.js';
import { text } from '../text/language.js';

/** A game's title, with its rules a click away. @param {Api.Game} game @param {string} title */
export function gameHeading({ kind, options, imported }, title) {
  const houseRules = [
    ...(options.position ? [text.houseRules.position] : []),
    ...(options.free_pass ? [text.houseRules.freePass] : []),
  ];
  const label = houseRules.length ? text.play.rulesAndHouseRules : text.play.rules;
  const occasion = [imported?.event, imported?.date].filter(Boolean).join(' · ');
  return h(
    'div',
    { class: 'heading' },
    h('h1', {}, title),
    button(label, () => showRules(kind, houseRules), { class: 'link' }),
    occasion !== '' && h('p', { class: 'note' }, occasion),
  );
}
