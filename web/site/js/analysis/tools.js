// What can be done with the position on the board, apart from moving in it.

import { navigateTo, reviewAddress } from '../addresses.js';
import { h } from '../dom.js';
import { boundFields, button } from '../parts/controls.js';
import { copyField } from '../parts/copy-field.js';
import { showDialog } from '../parts/dialog.js';
import { analysisAddress } from '../study/address.js';
import { kindName } from '../text/describe.js';
import { text } from '../text/language.js';

/**
 * @param {import('../study/tree.js').MoveNode} node
 * @param {Api.KindInfo[]} kinds those that can be analysed
 * @param {Api.KindInfo} info
 * @param {string | null} game the id of the game whose review leads here
 * @param {AbortSignal} signal
 */
export function createTools(node, kinds, info, game, signal) {
  const words = text.analysis;
  const chosen = { kind: info.kind };
  const { select } = boundFields(chosen, () => navigateTo(analysisAddress(chosen)));
  const playOn = button(
    words.playOn,
    async () => (await import('./play-on.js')).askToPlayOn(node, info, signal),
    { class: 'primary' },
  );
  const share = () =>
    showDialog(words.share, [
      copyField(words.link, location.href),
      node.ply > 0 && copyField(words.transcript, node.moves.join(' ')),
      copyField(words.position, node.position),
    ]);
  const element = h(
    'div',
    { class: 'stack' },
    h(
      'div',
      { class: 'tools' },
      playOn,
      button(words.paste, async () => (await import('./set-up.js')).askToPaste(info.kind)),
      button(words.edit, async () => (await import('./set-up.js')).askToEdit(node)),
      button(words.share, share),
    ),
    select(
      'kind',
      text.start.game,
      kinds.map(({ kind }) => [kind, kindName(kind)]),
    ),
    game &&
      h('a', { class: 'note', href: reviewAddress(encodeURIComponent(game)) }, words.toReview),
  );
  return {
    element,
    /** @param {typeof node} shown */
    show(shown) {
      node = shown;
      playOn.ariaDisabled = node.turn ? null : 'true';
      playOn.classList.toggle('primary', !!node.turn);
    },
  };
}
