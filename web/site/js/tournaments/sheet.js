// What the sections that can be printed have in common.

import { playerAddress } from '../addresses.js';
import { h } from '../dom.js';
import { isDeleted } from '../game.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { roundName } from './describe.js';
import { isArena, isOnline, roundProgress } from './tournament.js';

/** @typedef {import('../dom.js').Child} Child */
/** @typedef {import('./live-tournament.js').LiveTournament} LiveTournament */

export const printButton = () =>
  h(
    'button',
    { type: 'button', id: 'print', class: 'link', onclick: () => print() },
    text.tournament.print,
  );

/** Says which round the standings are of. @param {LiveTournament} live */
export function standingsTitle({ tournament, standings }) {
  const words = text.tournament;
  if (tournament.status === 'finished') return words.finalStandings;
  if (isArena(tournament)) return words.sections.standings;
  const { boards, done } = roundProgress(standings);
  return (done < boards ? words.during : words.after)(roundName(tournament, tournament.round));
}

/** @param {string} title */
export const sheetHeading = (title) =>
  h('div', { class: 'heading' }, h('h2', {}, title), printButton());

/** A box that scrolls sideways, also by the keyboard. @param {string} label @param {Child} content */
export const scroller = (label, content) =>
  h(
    'div',
    { id: 'sheet', class: 'scroller', role: 'group', 'aria-label': label, tabindex: 0 },
    content,
  );

/**
 * A table with a line for each entrant, which begins with their rank and name.
 * @param {LiveTournament} live
 * @param {Api.Standing[]} standings
 * @param {Child[]} headings
 * @param {(standing: Api.Standing) => Child[]} cellsOf
 */
export function rankedTable({ tournament, ownStanding }, standings, headings, cellsOf) {
  const words = text.tournament;
  const row = (/** @type {Api.Standing} */ standing) => {
    const { rank, name, withdrawn } = standing;
    const href = isOnline(tournament) && !isDeleted(name) && playerAddress(name);
    const who = h(
      'div',
      {},
      h('span', { class: 'rank' }, rank),
      h(
        'span',
        {},
        h(href ? 'a' : 'span', { href }, playerName(name)),
        withdrawn && h('small', {}, ` ${words.withdrawn}`),
      ),
    );
    const mine = standing === ownStanding && 'mine';
    return h('tr', { class: mine }, h('th', { scope: 'row' }, who), cellsOf(standing));
  };
  return h(
    'table',
    { class: 'sheet' },
    h('thead', {}, h('tr', {}, h('th', {}, words.columns.name), headings)),
    h('tbody', {}, standings.map(row)),
  );
}
