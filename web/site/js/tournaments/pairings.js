// The pairings of a round on real boards, in which the director enters the results.

import { h } from '../dom.js';
import { SEATS } from '../game.js';
import { button } from '../parts/controls.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { boardNumber, remarkOn, shareOf, sideMark } from './describe.js';
import { keyedRows, redraw } from './redraw.js';
import { askForResult, sendResult } from './result-dialog.js';
import { createScoreEntry } from './score-entry.js';
import { isDirecting, legKey, legsOf } from './tournament.js';

/** @typedef {import('./tournament.js').Leg} Leg */
/** @typedef {import('./live-tournament.js').LiveTournament} LiveTournament */
/** Resolves once the server has a result, or has cleared it for null. @typedef {(report: Api.Schema<'BoardReport'> | null) => Promise<void>} Save */
/** @typedef {{controls: Node[], show: (leg: Leg) => void, discardTyping?: () => void}} ResultPart */

/** @param {LiveTournament} live @param {() => void} onSaved */
export function createPairings(live, onSaved) {
  const list = h('ol', { class: 'pairings' });
  const hint = h('p', { class: 'note tools list-footer' });
  const keyOf = (/** @type {Leg} */ leg) => `${isDirecting(live.tournament)} ${legKey(leg)}`;
  const showRows = keyedRows(list, keyOf, (leg) => createRow(live, leg, onSaved), live.signal);
  return {
    element: h('div', { class: 'stack' }, hint, list),
    /** @param {Leg[]} legs */
    show(legs) {
      const { tournament } = live;
      redraw(
        hint,
        isDirecting(tournament) && !!tournament.total_discs && text.directing.aboutDiscs,
      );
      showRows(legs);
    },
  };
}

/** @param {LiveTournament} live @param {Leg} leg @param {() => void} onSaved */
function createRow(live, leg, onSaved) {
  const { kind, total_discs } = live.tournament;
  const [number, remark] = [h('span', { class: 'number' }), h('small', { class: 'remark' })];
  const names = SEATS.map((seat) =>
    h('span', { class: `who ${seat}` }, sideMark(kind, seat), h('span', {}, playerName(leg[seat]))),
  );
  const element = h('li', { class: 'row' }, number, names);

  /** @type {Save} */
  async function save(report) {
    const board = await sendResult(live, leg, report);
    onSaved();
    const cleared = { ...leg, outcome: null, score: null, source: null };
    show(board ? legsOf({ round: leg.round, boards: [board], byes: [] })[leg.leg - 1] : cleared);
  }

  const canEdit = isDirecting(live.tournament);
  const entry = () =>
    total_discs ? createScoreEntry(element, leg, total_discs, save) : winnerButtons(leg, save);
  const result = canEdit ? entry() : plainResult();
  element.append(...result.controls);
  if (canEdit) {
    const label = text.directing.moreFor(boardNumber(leg));
    const ask = async () => (await askForResult(live, leg, save)) && result.discardTyping?.();
    element.append(button('⋯', ask, { class: 'more', 'aria-label': label, title: label }));
  }
  element.append(remark);

  /** @param {Leg} latest */
  function show(latest) {
    leg = latest;
    redraw(number, boardNumber(leg));
    redraw(remark, remarkOn(live.tournament, leg));
    element.dataset.outcome = leg.outcome ?? '';
    const own = live.ownStanding?.name;
    element.classList.toggle('mine', leg.first === own || leg.second === own);
    result.show(leg);
  }
  return { element, show };
}

/** @returns {ResultPart} */
function plainResult() {
  const controls = SEATS.map((seat) => h('span', { class: `share ${seat}` }));
  return {
    controls,
    show(leg) {
      for (const [index, seat] of SEATS.entries()) redraw(controls[index], shareOf(leg, seat));
    },
  };
}

/** For a kind without discs. @param {Leg} leg @param {Save} save @returns {ResultPart} */
function winnerButtons(leg, save) {
  const words = text.directing;
  const choices = [
    ['first', text.badges.won, words.won(playerName(leg.first))],
    ['draw', '½', words.drawAt(boardNumber(leg))],
    ['second', text.badges.won, words.won(playerName(leg.second))],
  ];
  const controls = choices.map(([outcome, label, name]) =>
    button(label, () => save({ outcome }), { class: `share ${outcome}`, 'aria-label': name }),
  );
  return {
    controls,
    show({ outcome }) {
      for (const [at, [own]] of choices.entries()) controls[at].ariaPressed = `${own === outcome}`;
    },
  };
}
