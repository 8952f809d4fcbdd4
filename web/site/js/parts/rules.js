// The dialog with a game's rules.

import { h } from '../dom.js';
import { firstMover } from '../game.js';
import { fetchKind, moduleOf } from '../kinds.js';
import { kindName } from '../text/describe.js';
import { text } from '../text/language.js';
import { showDialog } from './dialog.js';

/** @typedef {{position?: string | null, free_pass?: boolean | null, opening?: string | null}} HouseRules */

/**
 * The rules in force, a paragraph each. For a kind that the page does not know, the server's own.
 * @param {string} kind
 * @param {HouseRules} houseRules
 */
async function rulesInForce(kind, { position, free_pass, opening }) {
  const { words, loadRules } = moduleOf(kind);
  const { rules = [], rulesWithFreePass, sides } = { ...words(), ...(await loadRules?.()) };
  const usual = rules.length ? rules : [(await fetchKind(kind))?.rules];
  return [
    position && text.houseRules.position,
    opening && text.balancedOpening,
    sides && text.movesFirst(sides[firstMover(position)]),
    ...(free_pass ? (rulesWithFreePass ?? [...usual, text.houseRules.freePass]) : usual),
  ];
}

/** @param {string} kind @param {HouseRules} [houseRules] */
export async function showRules(kind, houseRules = {}) {
  const items = (await rulesInForce(kind, houseRules)).map((rule) => !!rule && h('li', {}, rule));
  await showDialog(text.rulesOf(kindName(kind)), [h('ul', { class: 'stack' }, items)]);
}
