import { fill, h } from '../dom.js';
import { isOver } from '../game.js';
import { reportFailure } from '../messages.js';
import { me } from '../session.js';

/** The place for a game's aftermath, whose code is fetched only for those who may need it. */
export function createOffers() {
  const element = h('div', { class: 'stack list-footer' });
  let isShown = false;
  return {
    element,
    /** @param {Api.Game} game */
    show(game) {
      if (isShown || !me || !isOver(game)) return;
      isShown = true;
      import('./aftermath.js')
        .then(async ({ aftermath }) => fill(element, await aftermath(game)))
        .catch(reportFailure);
    },
  };
}
