// Hints, in the games that have them.

import { post } from '../api/http.js';
import { isMyTurn } from '../game.js';
import { announce } from '../messages.js';
import { outlook } from '../review/sentences.js';
import { moveName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('./live-game.js').LiveGame} live @param {() => void} onHint */
export function createHints(live, onHint) {
  /** The last hint, and the version of the game that it is for. @type {{version: number, move: string, sentence: string} | undefined} */
  let given;
  const current = () => (given?.version === live.shown.version ? given : undefined);

  async function ask() {
    const game = live.shown;
    const { move, score, exact } = await post('/v1/games/{id}/hint', live.requestOptions);
    const value = outlook(game, game.turn === 'first' ? score : -score, exact);
    given = { version: game.version, move, sentence: text.play.hint(moveName(move), value) };
    announce(current()?.sentence ?? '');
    onHint();
  }

  return {
    current,
    /** @returns {import('./actions.js').Action} */
    action: () => ({
      id: 'hint',
      label: text.actions.hint,
      run: () => current() ?? ask(),
      isDisabled: !isMyTurn(live.shown) || !!live.pendingMove,
    }),
  };
}
