// The tabs of a tournament's view. A section keeps its state while another is shown.

import { saveQueryInAddress, tournamentAddress } from '../addresses.js';
import { h } from '../dom.js';
import { reportFailure } from '../messages.js';
import { text } from '../text/language.js';
import { createArenaGames } from './arena-games.js';
import { createBracket } from './bracket.js';
import { createCrosstable } from './crosstable.js';
import { createEntrants } from './entrants.js';
import { createFiles } from './files.js';
import { isUserBusy, redraw } from './redraw.js';
import { createRound } from './round.js';
import { createStandings } from './standings.js';
import { isArena, isOnline } from './tournament.js';

/** @typedef {import('./live-tournament.js').LiveTournament} LiveTournament */
/** @typedef {{element: HTMLElement, show: () => unknown}} Section */

/**
 * What the viewer has chosen to see. An empty string leaves it to how the tournament stands.
 * @typedef {{tab: string, round: string}} Choice
 */

/** @type {Record<string, (live: LiveTournament, choice: Choice) => Section>} */
const SECTIONS = {
  round: createRound,
  games: createArenaGames,
  standings: createStandings,
  crosstable: createCrosstable,
  bracket: createBracket,
  entrants: createEntrants,
  files: createFiles,
};

/** @param {Api.Tournament} tournament */
function offered(tournament) {
  if (tournament.status === 'open') return ['entrants'];
  if (isArena(tournament)) return ['standings', 'games', 'entrants', 'files'];
  const table = tournament.format === 'knockout' ? 'bracket' : 'crosstable';
  return ['round', 'standings', table, 'entrants', 'files'];
}

/** @param {Api.Tournament} tournament */
const usual = (tournament) =>
  tournament.status === 'finished' ? 'standings' : offered(tournament)[0];

/** @param {LiveTournament} live @param {URLSearchParams} query */
export function createSections(live, query) {
  /** @type {Choice} */
  const choice = { tab: query.get('tab') ?? '', round: query.get('round') ?? '' };
  const tabs = h('nav', { class: 'sections', 'aria-label': text.tournament.sectionsLabel });
  const element = h('div', { class: 'card stack event-main' }, tabs);
  /** @type {Map<string, Section>} */
  const sections = new Map();
  let shown = '';

  /** @param {string} name */
  function tab(name) {
    const { tournament } = live;
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      choose({ tab: name }).catch(reportFailure);
    };
    const href = tournamentAddress(tournament.id, `?tab=${name}`);
    const label =
      text.tournament.sections[name === 'round' && isOnline(tournament) ? 'games' : name];
    return h('a', { href, onclick, 'aria-current': name === shown && 'page' }, label);
  }

  /** @param {Partial<Choice>} change */
  function choose(change) {
    saveQueryInAddress(Object.assign(choice, change));
    return live.redraw();
  }

  async function show() {
    const names = offered(live.tournament);
    // Someone who is typing keeps their section when the tournament starts or ends.
    if (!choice.tab && isUserBusy() && element.contains(document.activeElement)) choice.tab = shown;
    shown = names.includes(choice.tab) ? choice.tab : usual(live.tournament);
    const section = sections.get(shown) ?? SECTIONS[shown](live, choice);
    sections.set(shown, section);
    await section.show();
    if (!section.element.parentNode) element.append(section.element);
    for (const other of sections.values()) other.element.hidden = other !== section;
    tabs.hidden = names.length === 1;
    redraw(tabs, names.map(tab));
  }

  return { element, show, goTo: (/** @type {string} */ tab) => choose({ tab, round: '' }) };
}
