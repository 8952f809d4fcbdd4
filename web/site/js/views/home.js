// The home view: your games, the form for a new one, and other people's games.

import { h } from '../dom.js';
import { setTitle } from '../header.js';
import { activity } from '../home/activity.js';
import { fetchLadders } from '../home/ladder.js';
import { newGameForm } from '../home/new-game.js';
import { fetchKinds } from '../kinds.js';
import { me } from '../session.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render(context) {
  const player = me?.name;
  const [kinds, ladders, others, mine] = await Promise.all([
    fetchKinds(context.signal),
    fetchLadders(player, context.signal),
    activity(context),
    player && import('../home/my-games.js').then(({ myGames }) => myGames(player, context)),
  ]);
  setTitle(text.nav.play);
  const form = newGameForm(kinds, ladders, context);
  const start = h('section', { class: 'card stack new-game' }, h('h1', {}, text.home.title), form);
  return h('div', { class: 'columns home' }, mine, start, others);
}
