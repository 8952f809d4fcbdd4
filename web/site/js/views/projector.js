// A tournament on a large screen that nobody operates: its round and its standings, live. The text
// is as large as lets them fit, and lists that are still too long turn their pages.

import { tournamentAddress } from '../addresses.js';
import { h } from '../dom.js';
import { SEATS } from '../game.js';
import { setTitle } from '../header.js';
import { button } from '../parts/controls.js';
import { loadStylesheet } from '../stylesheet.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { runCountdowns } from '../tournaments/countdown.js';
import {
  boardNumber,
  pointsText,
  shareOf,
  sideMark,
  tiebreakText,
} from '../tournaments/describe.js';
import { nameAndTerms, progress } from '../tournaments/heading.js';
import { LiveTournament } from '../tournaments/live-tournament.js';
import { redraw } from '../tournaments/redraw.js';
import { standingsTitle } from '../tournaments/sheet.js';
import { leaders, recentPoints, streakMark } from '../tournaments/standings.js';
import { loadStyles } from '../tournaments/styles.js';
import { isArena, legsOf, shareLink } from '../tournaments/tournament.js';

/** The sizes of text to try, in hundredths of the screen's shorter side. */
const TEXT_SIZES = [4.6, 4, 3.5, 3, 2.6, 2.3];
const PAGE_MILLIS = 10_000;

/** @param {import('../router.js').ViewContext} context */
export async function render({ subject: id, signal }) {
  const words = text.tournament;
  const live = await LiveTournament.open(id, signal);
  await Promise.all([loadStyles(live.tournament.kind), loadStylesheet('web/css/projector.css')]);
  signal.throwIfAborted();
  const [heading, stage] = [h('div', { class: 'event-name' }), h('div', { class: 'event-stage' })];
  const [pairings, standings] = [createPane('boards', signal), createPane('ranks', signal)];
  const tick = runCountdowns(stage, signal, () => live.redraw());

  await live.follow(async () => {
    const { tournament } = live;
    const { kind, status } = tournament;
    const hasRound = status === 'running' && !isArena(tournament);
    const round = hasRound ? await live.fetchRound(tournament.round) : null;
    setTitle(tournament.name);
    redraw(heading, nameAndTerms(tournament));
    redraw(stage, progress(live));
    tick();
    const byes = round?.byes.map((name) => h('li', { class: 'bye' }, words.byes(playerName(name))));
    const boards = round ? legsOf(round).map((leg) => pairingLine(kind, leg)) : [];
    pairings.show(words.sections.round, [...boards, ...(byes ?? [])]);
    standings.element.classList.toggle('arena', isArena(tournament));
    const lines = leaders(live).flatMap((it) => standingLine(tournament, it));
    standings.show(status === 'open' ? words.sections.entrants : standingsTitle(live), lines);
  });

  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  const foot = h(
    'p',
    { class: 'row note' },
    h('a', { href: tournamentAddress(id) }, shareLink(live.tournament)),
    document.fullscreenEnabled && button(words.fullScreen, fullScreen, { class: 'link' }),
  );
  const panes = h('div', { class: 'panes' }, pairings.element, standings.element);
  return h('div', { class: 'projector' }, heading, stage, panes, foot);
}

/** @param {string} kind @param {import('../tournaments/tournament.js').Leg} leg */
function pairingLine(kind, leg) {
  const [first, second] = SEATS.map((seat) => {
    const name = h(leg.outcome === seat ? 'strong' : 'span', {}, playerName(leg[seat]));
    return h('span', { class: 'who' }, sideMark(kind, seat), name);
  });
  const result = SEATS.map((seat) => shareOf(leg, seat)).join('–');
  const number = h('span', { class: 'number' }, boardNumber(leg));
  return h('li', {}, number, first, h('span', { class: 'share' }, result), second);
}

/** @param {Api.Tournament} tournament @param {Api.Standing} standing */
function standingLine(tournament, standing) {
  const { rank, name, points, tiebreak, withdrawn } = standing;
  const who = h('span', { class: withdrawn ? 'who muted' : 'who' }, playerName(name));
  if (tournament.status === 'open') return withdrawn ? [] : h('li', {}, h('span'), who);
  const extra = isArena(tournament) ? recentPoints(standing).slice(-5) : tiebreakText(tiebreak);
  return h(
    'li',
    {},
    h('span', { class: 'number' }, rank),
    who,
    h('strong', {}, streakMark(tournament, standing), pointsText(points)),
    h('small', {}, extra),
  );
}

/** A list that runs on in columns. @param {string} name @param {AbortSignal} signal */
function createPane(name, signal) {
  const [title, list] = [h('h2'), h('ol', { tabindex: 0, 'aria-labelledby': `${name}-title` })];
  title.id = `${name}-title`;
  const element = h('section', { class: `card ${name}` }, title, list);
  let page = 0;

  function showPage() {
    if (page * list.clientWidth >= list.scrollWidth - 1) page = 0;
    list.scrollLeft = page * list.clientWidth;
  }

  function fit() {
    for (const size of TEXT_SIZES) {
      list.style.fontSize = `max(0.8rem, min(${size}vmin, var(--largest)))`;
      if (list.scrollWidth <= list.clientWidth) break;
    }
    showPage();
  }

  const turning = setInterval(() => {
    page++;
    showPage();
  }, PAGE_MILLIS);
  const sizes = new ResizeObserver(fit);
  sizes.observe(element);
  signal.addEventListener('abort', () => {
    clearInterval(turning);
    sizes.disconnect();
  });
  return {
    element,
    /** @param {string} words @param {Node[]} lines */
    show(words, lines) {
      element.hidden = lines.length === 0;
      redraw(title, words);
      redraw(list, lines);
      fit();
    },
  };
}
