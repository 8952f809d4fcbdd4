// The form that starts a game.

import { gameAddress, navigateTo } from '../addresses.js';
import { fill, h } from '../dom.js';
import { boundFields, button, field, form } from '../parts/controls.js';
import { showRules } from '../parts/dialog.js';
import { emblem } from '../parts/emblem.js';
import { me } from '../session.js';
import { ensurePlayer, nameInput } from '../sign-up.js';
import { writeStored } from '../storage.js';
import { kindName, levelName, timeControl } from '../text/describe.js';
import { text } from '../text/language.js';
import { CLOCKS, lastChoices, offeredHouseRules, startGame } from './choices.js';

/**
 * @param {Api.KindInfo[]} kinds
 * @param {string | null} challenged the name of a player to challenge
 * @param {AbortSignal} signal
 */
export function newGameForm(kinds, challenged, signal) {
  const words = text.start;
  /** @type {import('./choices.js').Choices} */
  const choices = { ...lastChoices(), ...(challenged && { opponent: 'friend' }) };
  const { radios, select, checkbox } = boundFields(choices, draw);
  const name = nameInput();
  const nameField = field(text.account.optionalName, name);
  const friend = h('input', { maxlength: 32, value: challenged, placeholder: words.byLink });
  const body = h('div', { class: 'stack' });
  const more = h('details');

  /** @param {Api.LevelInfo[]} levels */
  function levelFields(levels) {
    const level = levels.find((it) => it.name === choices.level) ?? levels[levels.length - 1];
    choices.level = level.name;
    return [
      radios(
        'level',
        words.level,
        levels.map((it) => [it.name, levelName(it.name)]),
      ),
      h('p', { class: 'note' }, words.aboutLevel(level)),
    ];
  }

  function seatAndClock() {
    const seats = Object.entries({ ...text.seats, random: words.randomSeat });
    const hasSeat = !['match', 'hotseat'].includes(choices.opponent);
    const defaultClock = ['cpu', 'hotseat'].includes(choices.opponent)
      ? words.noClock
      : words.slowClock;
    /** @type {[string, string][]} */
    const clocks = Object.entries(CLOCKS).map(([key, time]) => [
      key,
      time ? timeControl(time) : defaultClock,
    ]);
    return h(
      'div',
      { class: 'pair' },
      hasSeat && radios('seat', words.seat, seats),
      select('clock', words.clock, clocks),
    );
  }

  function furtherOptions() {
    const houseRules = offeredHouseRules(choices);
    const offersCasual = !['match', 'hotseat'].includes(choices.opponent);
    const offered = Object.entries({
      ...(offersCasual && { casual: words.casual }),
      ...houseRules?.labels(),
    });
    const boxes = offered.map(([key, label]) => checkbox(key, label));
    const summary = houseRules ? words.houseRules : words.moreOptions;
    fill(more, h('summary', {}, summary), boxes, h('p', { class: 'note' }, words.uncounted));
    // An option that is remembered from the last game is shown, so that it cannot apply unnoticed.
    more.open ||= offered.some(([key]) => choices[key]);
    more.hidden = offered.length === 0;
  }

  function draw() {
    const { kind, levels } = kinds.find((it) => it.kind === choices.kind) ?? kinds[0];
    choices.kind = kind;
    const { opponent } = choices;
    fill(
      body,
      radios(
        'kind',
        words.game,
        kinds.map((it) => [it.kind, [emblem(it.kind), kindName(it.kind)]]),
      ),
      button(text.rulesOf(kindName(kind)), () => showRules(kind), { class: 'link' }),
      radios('opponent', words.opponent, Object.entries(words.opponents)),
      opponent === 'cpu'
        ? levelFields(levels)
        : h('p', { class: 'note' }, words.aboutOpponent[opponent]),
      opponent === 'friend' && field(words.friend, friend),
      seatAndClock(),
    );
    furtherOptions();
  }

  async function start() {
    writeStored('choices', choices);
    await ensurePlayer(name.value);
    // The player exists now. If the game is refused, a new name typed here would be ignored.
    nameField.remove();
    navigateTo(gameAddress((await startGame(choices, friend.value.trim(), signal)).id));
  }

  draw();
  const play = h('button', { class: 'primary large' }, words.play);
  return form(
    start,
    body,
    more,
    h('div', { class: 'input-group submit-bar' }, !me && nameField, play),
  );
}
