// The dialog with a game's rules.

import { h } from '../dom.js';
import { firstMover } from '../game.js';
import { fetchKinds, moduleOf } from '../kinds.js';
import { kindName } from '../text/describe.js';
import { text } from '../text/language.js';
import { showDialog } from './dialog.js';

/** @typedef {{position?: string | null, free_pass?: boolean | null}} HouseRules */

/**
 * The rules in force, a paragraph each. For a kind that the page does not know, the server's own.
 * @param {string} kind
 * @param {HouseRules} houseRules
 */
async function rulesInForce(kind, { position, free_pass }) {
  const { words, loadRules } = moduleOf(kind);
  const { rules = [], rulesWithFreePass, sides } = { ...words(), ...(await loadRules?.()) };
  const fromServer = async () =>
    (await fetchKinds()).filter((info) => info.kind === kind).map((info) => info.rules);
  const usual = rules.length ? rules : await fromServer();
  return [
    position && text.houseRules.position,
    sides && text.movesFirst(sides[firstMover(position)]),
    ...(free_pass ? (rulesWithFreePass ?? [...usual, text.houseRules.freePass]) : usual),
  ];
}

/** @param {string} kind @param {HouseRules} [houseRules] */
export async function showRules(kind, houseRules = {}) {
  const items = (await rulesInForce(kind, houseRules)).map((rule) => !!rule && h('li', {}, rule));
  await showDialog(text.rulesOf(kindName(kind)), [h('ul', { class: 'stack' }, items)]);
}
