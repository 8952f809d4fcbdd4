import { fill, h } from '../dom.js';
import { reportFailure } from '../messages.js';
import { button } from '../parts/controls.js';
import { marks, occasion } from '../text/describe.js';
import { text } from '../text/language.js';

/**
 * A game's title, with whether it counts, and its rules a click away.
 * @param {Api.Game} game
 * @param {string} title
 */
export function gameHeading(game, title) {
  const { kind, options, imported } = game;
  const label = options.position || options.free_pass ? text.play.houseRules : text.play.rules;
  const showRules = async () => (await import('../parts/rules.js')).showRules(kind, options);
  const badge = marks(game).join(' · ');
  const note = imported && occasion(imported).join(' · ');
  return h(
    'div',
    { class: 'heading' },
    h('h1', {}, title),
    !!badge && h('span', { class: 'badge' }, badge),
    button(label, showRules, { class: 'link' }),
    !!note && h('p', { class: 'note' }, note),
    game.tournament && placementNote(game.tournament),
  );
}

/** The tournament's name follows, so that the game is not kept waiting. @param {Api.Schema<'Placement'>} placement */
function placementNote(placement) {
  const note = h('p', { class: 'note' }, text.round(`${placement.round}`));
  import('../tournaments/in-game.js')
    .then(async ({ placementLink }) => fill(note, await placementLink(placement)))
    .catch(reportFailure);
  return note;
}
