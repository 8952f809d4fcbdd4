// The standings, under a podium once they are final.

import { h } from '../dom.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { pointsText, roundStory, tiebreakText } from './describe.js';
import { redraw } from './redraw.js';
import { rankedTable, sheetHeading, standingsTitle } from './sheet.js';
import { isArena } from './tournament.js';

/** The most rounds whose results fit beside a name. */
const MOST_MARKS = 13;
/** In an arena, the points of a win that was doubled. */
const DOUBLED_WIN = 4;
const ARENA_LEADERS = 100;

/**
 * The lines to draw. A running arena changes every second, so it has only its top and the viewer.
 * @param {import('./live-tournament.js').LiveTournament} live
 */
export function leaders({ tournament, standings, ownStanding }) {
  if (!isArena(tournament) || tournament.status !== 'running') return standings;
  return standings.filter((it) => it.rank <= ARENA_LEADERS || it === ownStanding);
}

/** @param {import('./live-tournament.js').LiveTournament} live */
export function createStandings(live) {
  const element = h('section', { class: 'stack' });
  function show() {
    const { tournament, standings } = live;
    const words = text.tournament.columns;
    const arena = isArena(tournament);
    const hasDiscs = !!tournament.total_discs && !arena;
    const tiebreak = arena ? words.wins : hasDiscs ? words.quotient : words.tiebreak;
    const headings = [
      h('th', { class: 'form' }, arena ? words.recent : words.rounds),
      h('th', {}, words.points),
      h('th', {}, tiebreak),
      hasDiscs && h('th', {}, words.discs),
    ];
    const table = rankedTable(live, leaders(live), headings, (standing) => [
      h('td', { class: 'form' }, arena ? recentPoints(standing) : roundMarks(standing)),
      h('td', { class: 'total' }, streakMark(tournament, standing), pointsText(standing.points)),
      h('td', {}, tiebreakText(standing.tiebreak)),
      hasDiscs && h('td', {}, standing.discs),
    ]);
    table.classList.toggle('arena', arena);
    const isFinal = tournament.status === 'finished';
    redraw(element, sheetHeading(standingsTitle(live)), isFinal && podium(standings), table);
  }
  return { element, show };
}

/** @param {Api.Standing} standing */
const roundMarks = ({ rounds }) =>
  rounds.slice(-MOST_MARKS).map((round) => {
    const story = roundStory(round);
    const attributes = { class: `mark ${round.result}`, role: 'img', 'aria-label': story };
    return h('span', { ...attributes, title: story }, roundMark(round));
  });

/** @param {Api.Schema<'RoundResult'>} round */
export const roundMark = ({ result, points }) =>
  ({ pending: '·', missed: '–' })[result] ?? pointsText(points);

/** @param {Api.Standing} standing */
export const recentPoints = ({ recent }) =>
  recent.slice(-MOST_MARKS).map((points) => {
    const tone = points >= DOUBLED_WIN ? 'doubled' : (['loss', 'draw'][points] ?? 'win');
    return h('span', { class: `mark ${tone}` }, points);
  });

/** @param {Api.Tournament} tournament @param {Api.Standing} standing */
export function streakMark({ status }, { streak }) {
  const title = text.tournament.streak;
  const attributes = { class: 'mark doubled streak', role: 'img', 'aria-label': title, title };
  return streak && status === 'running' && h('span', attributes, '×2');
}

/** @param {Api.Standing[]} standings */
const podium = (standings) =>
  h(
    'ol',
    { class: 'podium' },
    standings
      .slice(0, 3)
      .map(({ rank, name, points }) =>
        h(
          'li',
          {},
          h('span', { class: 'medal' }, rank),
          h('strong', {}, playerName(name)),
          h('small', {}, text.tournament.points(pointsText(points))),
        ),
      ),
  );
