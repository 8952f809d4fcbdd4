import { note, textField } from '../account/fields.js';
import { post } from '../api/http.js';
import { h } from '../dom.js';
import { toast } from '../messages.js';
import { showDialog } from '../parts/dialog.js';
import { kindName, pairing } from '../text/describe.js';
import { text } from '../text/language.js';
import { explainToAdmin } from './refusals.js';

/** Asks for the reason, and voids a game. Resolves to whether it did. @param {Api.Game} game */
export function askToVoid(game) {
  const words = text.voiding;
  const reason = textField(words.reason, { maxlength: 200 });
  async function send() {
    const input = { path: { id: game.id }, body: { reason: reason.value() } };
    await post('/v1/admin/games/{id}/void', input).catch(
      explainToAdmin({ invalid_request: words.needsReason, not_allowed: words.notCounted }),
    );
    toast(words.done);
  }
  const which = h('p', {}, `${kindName(game.kind)} · ${pairing(game)}`);
  return showDialog(words.confirm, [which, reason.element, note(words.about)], words.void, send);
}
