// Every result in one table: by opponent in a round robin, and by round in a Swiss.

import { h } from '../dom.js';
import { text } from '../text/language.js';
import { pointsText, roundStory, sideMark } from './describe.js';
import { redraw } from './redraw.js';
import { rankedTable, scroller, sheetHeading, standingsTitle } from './sheet.js';
import { roundMark } from './standings.js';

/** @typedef {Api.Schema<'RoundResult'>} RoundResult */

/** @param {import('./live-tournament.js').LiveTournament} live */
export function createCrosstable(live) {
  const words = text.tournament;
  const box = scroller(words.sections.crosstable, null);
  const [heading, legend] = [h('div'), h('p', { class: 'note' })];
  const element = h('section', { class: 'stack' }, heading, box, legend);

  function show() {
    const { tournament, standings } = live;
    const ranks = new Map(standings.map(({ name, rank }) => [name, rank]));
    const isByOpponent = tournament.format === 'round_robin';

    /** @param {RoundResult} round */
    function entry(round) {
      const { result, seat, opponent, discs } = round;
      const hasDiscs = tournament.total_discs && !['pending', 'missed'].includes(result);
      const against = opponent ? `#${ranks.get(opponent)}` : result === 'bye' && words.bye;
      const details = [!isByOpponent && against, hasDiscs && `${discs}`].filter(Boolean);
      return h(
        'div',
        { title: roundStory(round) },
        seat && sideMark(tournament.kind, seat),
        h('span', { class: `mark ${result}` }, roundMark(round)),
        h('small', {}, details.join(' · ')),
      );
    }

    /** @param {Api.Standing} standing */
    const byOpponent = (standing) =>
      standings.map((other) => {
        const meetings = standing.rounds.filter(({ opponent }) => opponent === other.name);
        return h('td', { class: other === standing && 'self' }, meetings.map(entry));
      });
    /** @param {Api.Standing} standing */
    const byRound = ({ rounds }) => rounds.map((round) => h('td', {}, entry(round)));

    const columns = isByOpponent ? standings : (standings[0]?.rounds ?? []);
    const headings = columns.map((_, index) =>
      h('th', {}, isByOpponent ? index + 1 : words.shortRound(index + 1)),
    );
    const table = rankedTable(
      live,
      standings,
      [h('th', {}, words.columns.points), ...headings],
      (standing) => [
        h('td', { class: 'total' }, pointsText(standing.points)),
        ...(isByOpponent ? byOpponent : byRound)(standing),
      ],
    );
    table.classList.add('crosstable');
    redraw(heading, sheetHeading(standingsTitle(live)));
    redraw(box, table);
    redraw(legend, words.legend(!isByOpponent, !!tournament.total_discs));
  }
  return { element, show };
}
