// The form that records a game from a real board. It keeps its kind and day from game to game.

import { note, submitButton, textField } from '../account/fields.js';
import { post } from '../api/http.js';
import { fill, h } from '../dom.js';
import { SEATS } from '../game.js';
import { moduleOf } from '../kinds.js';
import { boundFields, button, field, form } from '../parts/controls.js';
import { readStored, writeStored } from '../storage.js';
import { kindName, pairing, sideName } from '../text/describe.js';
import { text } from '../text/language.js';
import { ending, verdict } from '../text/outcome.js';
import { explainResult, resultRequest, today } from './result-request.js';

/**
 * @param {Api.KindInfo[]} kinds
 * @param {import('./roster.js').MemberField} memberField
 * @param {import('../router.js').ViewContext} context
 * @param {() => unknown} onRecorded
 */
export function resultForm(kinds, memberField, { memory, signal }, onRecorded) {
  const words = text.results;
  const blank = { first: '', second: '', outcome: '' };
  memory.entry ??= { kind: '', given: 'score', ...readStored('result'), ...blank };
  /** @type {import('./result-request.js').Entry} */
  const entry = memory.entry;
  const { radios, select } = boundFields(entry, (key) => key === 'outcome' || draw());
  const day = textField(words.day, { type: 'date', name: 'day', value: today(), max: today() });
  const [first, second] = SEATS.map((seat) =>
    h('input', { type: 'number', name: `score-${seat}`, min: 0, max: 255, inputmode: 'numeric' }),
  );
  const moves = h('textarea', {
    name: 'moves',
    rows: 3,
    required: true,
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  const body = h('div', { class: 'stack' });
  // Not a toast, which on a phone would cover the fields for the next game.
  const receipt = h('p', { role: 'status' });

  const side = (/** @type {Api.Seat} */ seat) => sideName(entry.kind, seat);

  /** @returns {[string, string][]} */
  const outcomes = () => [
    ['first', text.badges.wonBy(side('first'))],
    ['draw', text.badges.drawn],
    ['second', text.badges.wonBy(side('second'))],
  ];

  function resultFields() {
    if (entry.given === 'outcome') return [radios('outcome', words.winner, outcomes())];
    if (entry.given === 'moves') {
      return [
        field(words.moves, moves),
        select('outcome', words.winner, [['', words.playedOut], ...outcomes()]),
      ];
    }
    const scores = [
      field(words.scoreOf(side('first')), first),
      field(words.scoreOf(side('second')), second),
    ];
    return [h('div', { class: 'input-group' }, scores), note(words.aboutScore)];
  }

  function swap() {
    [entry.first, entry.second] = [entry.second, entry.first];
    draw();
  }

  function draw() {
    entry.kind = (kinds.find(({ kind }) => kind === entry.kind) ?? kinds[0]).kind;
    const ways = Object.entries(words.ways).filter(
      ([way]) => way !== 'score' || moduleOf(entry.kind).count,
    );
    if (!ways.some(([way]) => way === entry.given)) entry.given = 'outcome';
    const players = SEATS.map((seat) =>
      memberField(entry, seat, { label: side(seat), nobody: words.choose }, () => {}),
    );
    fill(
      body,
      select(
        'kind',
        text.start.game,
        kinds.map(({ kind }) => [kind, kindName(kind)]),
      ),
      h('div', { class: 'input-group' }, players),
      button(words.swap, swap, { id: 'swap', class: 'link' }),
      radios('given', words.given, ways),
      resultFields(),
    );
  }

  async function record() {
    fill(receipt);
    const typed = {
      day: day.value(),
      first: first.value,
      second: second.value,
      moves: moves.value,
    };
    const request = post('/v1/admin/results', { body: resultRequest(entry, typed), signal });
    const game = { ...(await request.catch(explainResult)), you: null };
    writeStored('result', { kind: entry.kind, given: entry.given });
    Object.assign(entry, blank);
    for (const input of [first, second, moves]) input.value = '';
    draw();
    document.getElementById('first')?.focus();
    fill(
      receipt,
      words.recorded(pairing(game), `${verdict(game)}${text.fullStop} ${ending(game)}`),
    );
    await onRecorded();
  }

  draw();
  return form(
    record,
    body,
    h('div', { class: 'input-group' }, day.element, submitButton(words.submit)),
    receipt,
  );
}
