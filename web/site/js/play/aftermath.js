// What a signed-in viewer is offered once a game is over.

import { passwordNudge } from '../account/nudge.js';
import { levelAddress } from '../addresses.js';
import { remove } from '../api/http.js';
import { h } from '../dom.js';
import { fetchLadders, suggestion } from '../home/ladder.js';
import { button } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { showView } from '../router.js';
import { isAdmin, me } from '../session.js';
import { levelName } from '../text/describe.js';
import { loadWords, text } from '../text/language.js';

/** @param {Api.Game} game */
export async function aftermath(game) {
  await loadWords('aftermath');
  const words = text.aftermath;
  const isCounted = game.counted && game.status === 'finished';
  const isMyImport = !!game.imported && game.imported.by === me?.name;
  const hasBeatenCpu = isCounted && !!game.options.cpu && isWon(game);
  return [
    hasBeatenCpu && !game.tournament && (await nextLevel(game)),
    isAdmin() && isCounted && button(words.void, () => voidGame(game), { class: 'link' }),
    isMyImport && button(words.deleteImport, () => deleteImport(game), { class: 'link' }),
    (isMyImport || (isCounted && !!game.you)) && (await passwordNudge()),
  ];
}

/** @param {Api.Game} game */
const isWon = ({ you, result }) => !!you && result?.winner === you;

/** The way up the ladder from a level that was just beaten. @param {Api.Game} game */
async function nextLevel({ kind }) {
  const ladder = (await fetchLadders(me?.name))[kind];
  if (!ladder?.next) return ladder && h('p', {}, suggestion(ladder));
  const link = { class: 'button primary', href: levelAddress(kind, ladder.next) };
  return h('p', { class: 'row' }, h('a', link, text.aftermath.nextLevel(levelName(ladder.next))));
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
