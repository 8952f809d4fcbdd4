// What a signed-in viewer is offered once a game is over.

import { passwordNudge } from '../account/nudge.js';
import { remove } from '../api/http.js';
import { button } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { showView } from '../router.js';
import { isAdmin, me } from '../session.js';
import { loadWords, text } from '../text/language.js';

/** @param {Api.Game} game */
export async function aftermath(game) {
  await loadWords('aftermath');
  const words = text.aftermath;
  const isCounted = game.counted && game.status === 'finished';
  const isMyImport = !!game.imported && game.imported.by === me?.name;
  return [
    isAdmin() && isCounted && button(words.void, () => voidGame(game), { class: 'link' }),
    isMyImport && button(words.deleteImport, () => deleteImport(game), { class: 'link' }),
    (isMyImport || (isCounted && !!game.you)) && (await passwordNudge()),
  ];
}

/** @param {Api.Game} game */
async function voidGame(game) {
  const [{ askToVoid }] = await Promise.all([import('../admin/void.js'), loadWords('admin')]);
  if (await askToVoid(game)) (await showView())?.focus();
}

/** @param {Api.Game} game */
async function deleteImport({ id }) {
  const words = text.aftermath;
  const erase = () => remove('/v1/games/{id}', { path: { id } });
  if (await showDialog(words.confirmDelete, [], words.delete, erase)) location.replace('#/review');
}
