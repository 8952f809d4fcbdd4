// The form that starts a game.

import { gameAddress, navigateTo } from '../addresses.js';
import { fill, h } from '../dom.js';
import { Refusal } from '../messages.js';
import { boundFields, button, field, form } from '../parts/controls.js';
import { emblem } from '../parts/emblem.js';
import { me } from '../session.js';
import { ensurePlayer, nameInput } from '../sign-up.js';
import { kindName, levelName, timeControl } from '../text/describe.js';
import { text } from '../text/language.js';
import {
  CLOCKS,
  kindOptions,
  lastChoices,
  levelKey,
  offeredHouseRules,
  offersOpening,
  saveChoices,
  startGame,
} from './choices.js';
import { rungs, suggestion } from './ladder.js';

/** A quick match and a game at one screen offer neither a seat nor `casual`. */
const isCustomisable = (/** @type {{opponent: string}} */ { opponent }) =>
  !['match', 'hotseat'].includes(opponent);

/** The choices that the address makes: a player to challenge, or a level. @param {URLSearchParams} query */
function requestedChoices(query) {
  const [kind, level] = [query.get('kind'), query.get('level')];
  if (query.get('challenge')) return { opponent: 'friend' };
  return kind && level ? { kind, opponent: 'cpu', [levelKey({ kind })]: level } : {};
}

/**
 * @param {Api.KindInfo[]} kinds
 * @param {Record<string, Api.Ladder | undefined>} ladders
 * @param {import('../router.js').ViewContext} context
 */
export function newGameForm(kinds, ladders, { query, memory, signal }) {
  memory.choices ??= { ...lastChoices(), ...requestedChoices(query) };
  const words = text.start;
  /** @type {import('./choices.js').Choices} */
  const choices = memory.choices;
  const { radios, select, checkbox } = boundFields(choices, draw);
  const name = nameInput();
  const nameField = field(text.signUp.optionalName, name);
  const friend = h('input', {
    name: 'friend',
    maxlength: 32,
    value: query.get('challenge'),
    placeholder: words.byLink,
  });
  const friendField = field(words.friend, friend);
  const body = h('div', { class: 'stack' });
  const more = h('details', { open: memory.isOpen });
  more.ontoggle = () => Object.assign(memory, { isOpen: more.open });
  const terms = h('p', { class: 'note terms' });
  const chosenKind = () => kinds.find((it) => it.kind === choices.kind) ?? kinds[0];

  function levelFields() {
    const { levels, default_level } = chosenKind();
    const key = levelKey(choices);
    const named = (/** @type {unknown} */ name) => levels.find((it) => it.name === name);
    const level = named(choices[key]) ?? named(default_level) ?? levels[0];
    choices[key] = level.name;
    const ladder = ladders[choices.kind];
    return [
      radios(key, words.level, rungs(levels, ladder)),
      h('p', { class: 'note' }, words.aboutLevel(level)),
      ladder && h('p', { class: 'note suggestion' }, suggestion(ladder)),
    ];
  }

  function seatClockAndOpening() {
    const seats = Object.entries({ ...text.seats, random: words.randomSeat });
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
      isCustomisable(choices) && radios('seat', words.seat, seats),
      select('clock', words.clock, clocks),
      offersOpening(choices, chosenKind()) &&
        select('opening', words.opening, Object.entries(words.openings)),
    );
  }

  function furtherOptions() {
    const houseRules = offeredHouseRules(choices);
    const offered = Object.entries({
      ...(isCustomisable(choices) && { casual: words.casual }),
      ...houseRules?.labels(),
    });
    const boxes = offered.map(([key, label]) => checkbox(key, label));
    const summary = houseRules ? words.houseRules : words.moreOptions;
    fill(more, h('summary', {}, summary), boxes, h('p', { class: 'note' }, words.uncounted));
    more.hidden = offered.length === 0;
    return offered.flatMap(([key, label]) => (choices[key] ? label : []));
  }

  /** Sums up the choices beside the button, since their fields may be off the screen. @param {string[]} ticked */
  function drawTerms(ticked) {
    const { kind, opponent, seat, clock } = choices;
    const time = CLOCKS[clock];
    const parts = [
      kindName(kind),
      opponent === 'cpu'
        ? text.cpuName(levelName(`${choices[levelKey(choices)]}`))
        : Object.entries(words.opponents).find(([key]) => key === opponent)?.[1],
      isCustomisable(choices) && words.seatTerms[seat],
      time && timeControl(time),
      kindOptions(choices, chosenKind()).opening && text.openingTerms,
      ...ticked,
    ];
    const warning = ticked.length > 0 && h('strong', {}, ` · ${text.notCounted}`);
    fill(terms, parts.filter(Boolean).join(' · '), warning);
  }

  async function showRules() {
    const options = kindOptions(choices, chosenKind());
    await (await import('../parts/rules.js')).showRules(choices.kind, options);
  }

  function draw() {
    const { kind } = chosenKind();
    choices.kind = kind;
    const { opponent } = choices;
    friendField.hidden = opponent !== 'friend';
    fill(
      body,
      radios(
        'kind',
        words.game,
        kinds.map((it) => [it.kind, [emblem(it.kind), kindName(it.kind)]]),
      ),
      button(text.rulesOf(kindName(kind)), showRules, { class: 'link' }),
      radios('opponent', words.opponent, Object.entries(words.opponents)),
      opponent === 'cpu' ? levelFields() : h('p', { class: 'note' }, words.aboutOpponent[opponent]),
      opponent === 'match' && checkbox('bots', words.withBots),
      friendField,
      seatClockAndOpening(),
    );
    drawTerms(furtherOptions());
  }

  async function start() {
    saveChoices(choices);
    if (choices.opponent === 'friend' && /^\s+$/.test(friend.value)) {
      throw new Refusal(text.problems.invalid_name);
    }
    await ensurePlayer(name.value);
    // The player exists now. If the game is refused, a new name typed here would be ignored.
    nameField.remove();
    const game = await startGame(choices, chosenKind(), friend.value.trim(), signal);
    if (game) navigateTo(gameAddress(game.id));
  }

  draw();
  const play = h('button', { class: 'primary large' }, words.play);
  return form(
    start,
    body,
    more,
    h(
      'div',
      { class: 'submit-bar stack' },
      terms,
      h('div', { class: 'input-group' }, !me && nameField, play),
    ),
  );
}
