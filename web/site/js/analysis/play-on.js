import { gameAddress, navigateTo } from '../addresses.js';
import { post } from '../api/http.js';
import { h } from '../dom.js';
import { SEATS } from '../game.js';
import { lastChoices, levelKey } from '../home/choices.js';
import { rungs } from '../home/ladder.js';
import { boundFields } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { ensurePlayer } from '../sign-up.js';
import { sideName } from '../text/describe.js';
import { text } from '../text/language.js';

/**
 * Starts a game against the CPU from a position.
 * @param {import('../study/tree.js').MoveNode} node
 * @param {Api.KindInfo} info
 * @param {AbortSignal} signal
 */
export function askToPlayOn({ kind, position, turn }, { levels, default_level }, signal) {
  const words = text.setUp;
  const usual = levels.find(({ name }) => name === lastChoices()[levelKey({ kind })]);
  const values = { cpu: usual?.name ?? default_level, side: turn ?? 'first' };
  const { radios } = boundFields(values, () => {});
  const content = [
    radios('cpu', text.start.level, rungs(levels)),
    radios(
      'side',
      words.yourSide,
      SEATS.map((seat) => [seat, sideName(kind, seat)]),
    ),
    h('p', { class: 'note' }, words.uncounted),
  ];
  return showDialog(words.playTitle, content, text.start.play, async () => {
    await ensurePlayer();
    const body = { kind, position, cpu: values.cpu, seat: values.side };
    navigateTo(gameAddress((await post('/v1/games', { body, signal })).id));
  });
}
