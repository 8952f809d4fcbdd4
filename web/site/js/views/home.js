// The home view: the form for a new game, beside the lists of games.

import { h } from '../dom.js';
import { activity } from '../home/activity.js';
import { newGameForm } from '../home/new-game.js';
import { fetchKinds } from '../kinds.js';
import { setTitle } from '../router.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ query, signal }) {
  const kinds = await fetchKinds(signal);
  setTitle(text.nav.play);
  const form = newGameForm(kinds, query.get('challenge'), signal);
  const start = h('section', { class: 'card stack' }, h('h1', {}, text.home.title), form);
  return h('div', { class: 'columns' }, start, activity(signal));
}
