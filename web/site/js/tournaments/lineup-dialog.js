// The dialog in which a director arranges a round: pick two places, and their occupants swap.

import { note } from '../account/fields.js';
import { fill, h } from '../dom.js';
import { SEATS } from '../game.js';
import { Refusal } from '../messages.js';
import { showDialog } from '../parts/dialog.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { sideMark } from './describe.js';

/** A seat, a bye or a place outside the round. @typedef {{id: number, name: string, isFixed: boolean}} Place */

/**
 * @param {import('./live-tournament.js').LiveTournament} live
 * @param {string} title
 * @param {Api.Schema<'Round'>} round the pairings to start from
 * @param {(lineup: Api.Schema<'NewRound'>) => Promise<unknown>} save
 */
export function editLineup({ tournament, standings }, title, round, save) {
  const words = text.lineup;
  let places = 0;
  /** @returns {Place} */
  const place = (name = '', isFixed = false) => ({ id: places++, name, isFixed });
  const boards = round.boards.map((board) => {
    const hasResult = board.results.some(({ outcome }) => outcome);
    return SEATS.map((seat) => place(board[seat], hasResult));
  });
  const placed = new Set([...boards.flat().map(({ name }) => name), ...round.byes]);
  let byes = round.byes.map((name) => place(name));
  let absent = standings.flatMap((it) =>
    it.withdrawn || placed.has(it.name) ? [] : place(it.name),
  );
  const body = h('div', { class: 'stack lineup' });
  /** @type {Place | null} */
  let picked = null;

  /** @param {Place} target */
  function pick(target) {
    if (picked) [picked.name, target.name] = [target.name, picked.name];
    picked = picked ? null : target;
    // One empty place is enough, but the one that has the focus stays.
    const isNeeded = (/** @type {Place} */ it) => it.name || it === target;
    [byes, absent] = [byes.filter(isNeeded), absent.filter(isNeeded)];
    draw();
  }

  /** @param {Place} target @param {Node} [mark] */
  function placeButton(target, mark) {
    const { id, name, isFixed } = target;
    const state = {
      'aria-pressed': `${target === picked}`,
      disabled: isFixed,
      class: !name && 'vacant',
    };
    const attributes = { type: 'button', id: `place-${id}`, onclick: () => pick(target), ...state };
    return h('button', attributes, mark, h('span', {}, name ? playerName(name) : words.vacant));
  }

  function draw() {
    // There is always room for one more.
    if (!boards.some((seats) => namesIn(seats).length === 0)) boards.push([place(), place()]);
    for (const group of [byes, absent]) if (group.every(({ name }) => name)) group.push(place());
    const rows = boards.map((seats, index) =>
      h(
        'li',
        {},
        h('span', { class: 'number' }, index + 1),
        seats.map((seat, side) => placeButton(seat, sideMark(tournament.kind, SEATS[side]))),
      ),
    );
    /** @param {string} label @param {Place[]} group */
    const pool = (label, group) =>
      h(
        'fieldset',
        {},
        h('legend', {}, label),
        h(
          'div',
          { class: 'row' },
          group.map((it) => placeButton(it)),
        ),
      );
    fill(body, h('ol', {}, rows), pool(words.byes, byes), pool(words.absent, absent));
  }

  function confirm() {
    const pairs = boards.map(namesIn);
    const half = pairs.findIndex((names) => names.length === 1);
    if (half >= 0) throw new Refusal(words.halfEmpty(half + 1));
    const full = pairs.flatMap(([first, second]) => (first ? { first, second } : []));
    if (full.length === 0) throw new Refusal(words.empty);
    return save({ boards: full, byes: namesIn(byes) });
  }

  draw();
  const hasFixed = boards.some(([{ isFixed }]) => isFixed);
  return showDialog(
    title,
    [note(words.about), hasFixed && note(words.fixed), body],
    text.directing.save,
    confirm,
  );
}

/** @param {Place[]} places */
const namesIn = (places) => places.flatMap(({ name }) => name || []);
