// The home view: the form for a new game, beside the lists of games.

import { get } from '../api/http.js';
import { h } from '../dom.js';
import { activity } from '../home/activity.js';
import { newGameForm } from '../home/new-game.js';
import { isKnownKind } from '../parts/emblem.js';
import { setTitle } from '../router.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ query, signal }) {
  const kinds = (await get('/v1/kinds', { signal })).items.filter((it) => isKnownKind(it.kind));
  setTitle(text.nav.play);
  const form = newGameForm(kinds, query.get('challenge'), signal);
  const start = h('section', { class: 'card stack' }, h('h1', {}, text.home.title), form);
  return h('div', { class: 'columns' }, start, activity(signal));
}
