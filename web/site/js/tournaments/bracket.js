// A knockout as a tree, with a column for each round.

import { h } from '../dom.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { pointsText, roundName } from './describe.js';
import { redraw } from './redraw.js';
import { scroller, sheetHeading } from './sheet.js';

/** @typedef {Api.Standing & {line: number, seed?: number | null}} Contender */

/** @param {import('./live-tournament.js').LiveTournament} live */
export function createBracket(live) {
  const title = text.tournament.sections.bracket;
  const box = scroller(title, null);
  const element = h('section', { class: 'stack' }, sheetHeading(title), box);

  async function show() {
    const entrants = new Map((await live.fetchEntrants()).map((it) => [it.name, it]));
    const { tournament, standings, ownStanding } = live;
    const contenders = standings
      .flatMap((standing) => {
        const { line, seed } = entrants.get(standing.name) ?? {};
        return line ? { ...standing, line, seed } : [];
      })
      .sort((one, other) => one.line - other.line);

    /** @param {Contender | undefined} contender @param {number} round */
    function side(contender, round) {
      if (!contender) return h('p', { class: 'muted' }, round === 1 ? text.tournament.bye : '…');
      const { result = 'pending', opponent, discs, points } = contender.rounds[round - 1] ?? {};
      const score = tournament.total_discs ? discs : pointsText(points);
      const mine = contender.name === ownStanding?.name ? ' mine' : '';
      return h(
        'p',
        { class: result + mine },
        h('small', {}, contender.seed),
        h(result === 'win' ? 'strong' : 'span', {}, playerName(contender.name)),
        !!opponent && result !== 'pending' && h('span', { class: 'share' }, score),
      );
    }

    const rounds = Math.max(tournament.rounds ?? 0, tournament.round);
    const columns = Array.from({ length: rounds }, (_, index) => {
      const round = index + 1;
      const items = matches(contenders, round, 2 ** (rounds - round)).map(([one, other]) =>
        h('li', {}, h('div', {}, side(one, round), side(other, round))),
      );
      return h('div', {}, h('h3', {}, roundName(tournament, round)), h('ol', {}, items));
    });
    redraw(box, h('div', { class: 'bracket' }, columns));
  }
  return { element, show };
}

/**
 * Who meets whom in a round, from the top. A round that is not paired has those who are through.
 * @param {Contender[]} contenders in the order of their lines
 * @param {number} round
 * @param {number} size how many matches the round has room for
 */
function matches(contenders, round, size) {
  /** @type {(Contender | undefined)[][]} */
  const slots = Array.from({ length: size }, () => []);
  const isEmpty = (/** @type {unknown[]} */ slot) => slot.length === 0;
  for (const contender of contenders) {
    const [before, now] = [contender.rounds[round - 2], contender.rounds[round - 1]];
    const own = slots[(contender.line - 1) >> round] ?? [];
    if (!now && ['win', 'bye'].includes(before?.result)) {
      own[((contender.line - 1) >> (round - 1)) % 2] = contender;
    } else if (now && now.result !== 'missed') {
      // A director's own pairings need not follow the lines.
      const begun = slots.find(([first]) => first && first.name === now.opponent);
      const slot = begun ?? (isEmpty(own) ? own : slots.find(isEmpty));
      if (slot) slot.push(contender);
      else slots.push([contender]);
    }
  }
  return slots;
}
