// The fields of a tournament's terms, for creating it and for changing it.

import { note } from '../account/fields.js';
import { fill, h } from '../dom.js';
import { moduleOf } from '../kinds.js';
import { boundFields, field } from '../parts/controls.js';
import { kindName, timeControl } from '../text/describe.js';
import { text } from '../text/language.js';
import { CLOCKS, offersOpening } from './terms.js';
import { isArena, isOnline } from './tournament.js';

/** @typedef {import('./terms.js').Terms} Terms */
/** @typedef {import('../dom.js').Child} Child */

/**
 * @param {Terms} terms is changed as the director types
 * @param {Api.KindInfo[]} kinds
 * @param {Api.Tournament} [existing]
 */
export function termsFields(terms, kinds, existing) {
  const words = text.terms;
  const { radios, select, checkbox } = boundFields(terms, draw);
  const [main, rare] = [h('div', { class: 'stack' }), h('div', { class: 'stack' })];
  const more = h('details', {}, h('summary', {}, text.start.moreOptions), rare);
  // A field that is folded away cannot show why it is invalid.
  more.addEventListener('invalid', () => more.toggleAttribute('open', true), true);
  const hasStarted = !!existing && existing.status !== 'open';
  const isAgreed = hasStarted || !!existing?.entrants;

  /**
   * @param {keyof typeof words.labels & keyof Terms} key
   * @param {import('../dom.js').Attributes} attributes
   * @param {'input' | 'textarea'} [tag]
   */
  function typed(key, attributes, tag = 'input') {
    const input = h(tag, { id: key, autocomplete: 'off', ...attributes });
    input.value = terms[key];
    input.oninput = () => Object.assign(terms, { [key]: input.value });
    return field(words.labels[key], input);
  }

  /** @type {(min: number, max: number) => import('../dom.js').Attributes} */
  const between = (min, max) => ({ type: 'number', required: true, min, max });

  /** @param {boolean} disabled @param {Child[]} fields */
  const fixedIf = (disabled, ...fields) => h('fieldset', { class: 'stack', disabled }, fields);

  function clockFields() {
    /** @type {[string, string][]} */
    const clocks = Object.entries(CLOCKS).map(([key, time = {}]) => [key, timeControl(time)]);
    if (existing && terms.clock === 'kept') clocks.push(['kept', timeControl(existing.time)]);
    const initial = typed('initial', { ...between(0.25, 1440), step: 'any' });
    return fixedIf(
      isAgreed,
      select('clock', text.start.clock, [...clocks, ['custom', words.customClock]]),
      terms.clock === 'custom' &&
        h('div', { class: 'input-group' }, initial, typed('increment', between(0, 600))),
    );
  }

  function mainFields() {
    const { formats, venues, aboutFormats } = text.tournament;
    const offered = Object.entries(formats).filter(([it]) => isOnline(terms) || it !== 'arena');
    /** @type {[string, string][]} */
    const games = kinds.map(({ kind }) => [kind, kindName(kind)]);
    const start = typed('startsAt', { type: 'datetime-local', max: '9999-01-01T00:00' });
    return [
      (isAgreed || hasStarted) && note(hasStarted ? words.fixedByStart : words.fixedByEntry),
      fixedIf(isAgreed, radios('venue', words.venue, Object.entries(venues))),
      fixedIf(hasStarted, radios('format', words.format, offered)),
      note(aboutFormats[terms.format]),
      h(
        'div',
        { class: 'pair' },
        fixedIf(isAgreed, select('kind', text.start.game, games)),
        terms.format === 'swiss' && typed('rounds', between(existing?.round || 1, 100)),
        isArena(terms) && typed('minutes', between(1, 720)),
        isOnline(terms) && clockFields(),
        fixedIf(hasStarted && isOnline(terms), start),
      ),
      isOnline(terms) && !hasStarted && note(words.aboutStart),
    ];
  }

  function rareFields() {
    const hasRounds = !isArena(terms);
    const isKnown = existing?.kind === terms.kind;
    const hasDiscs = isKnown ? !!existing.total_discs : moduleOf(terms.kind).pieces === 'discs';
    const tiebreak = [
      typed('brightwell', { ...between(0, 1e9), step: 'any' }),
      typed('byeDiscs', { type: 'number', min: 0, placeholder: words.usual }),
    ];
    return [
      h(
        'div',
        {},
        hasRounds && fixedIf(hasStarted, checkbox('twoGames', words.twoGames)),
        offersOpening(terms, kinds) && fixedIf(isAgreed, checkbox('balanced', text.openingTerms)),
        fixedIf(isAgreed, checkbox('casual', words.casual)),
        hasRounds && isOnline(terms) && checkbox('autoAdvance', words.autoAdvance),
      ),
      typed('invited', { rows: 2, placeholder: words.anyone, spellcheck: 'false' }, 'textarea'),
      hasDiscs && hasRounds && h('div', { class: 'input-group' }, tiebreak),
      hasDiscs && typed('country', { maxlength: 64 }),
    ];
  }

  function draw() {
    if (!isOnline(terms) && isArena(terms)) terms.format = 'swiss';
    fill(main, mainFields());
    fill(rare, rareFields());
  }

  const name = typed('name', { required: true, maxlength: 100 });
  if (existing?.status === 'finished') return [name, typed('country', { maxlength: 64 })];
  draw();
  return [name, main, more];
}
