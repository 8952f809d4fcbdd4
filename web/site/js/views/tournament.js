// One tournament, live, for its director, its entrants and spectators.

import { h } from '../dom.js';
import { setTitle } from '../header.js';
import { copyField } from '../parts/copy-field.js';
import { text } from '../text/language.js';
import { about } from '../tournaments/about.js';
import { runCountdowns } from '../tournaments/countdown.js';
import { createDirection } from '../tournaments/direction.js';
import { nameAndTerms, progress } from '../tournaments/heading.js';
import { LiveTournament } from '../tournaments/live-tournament.js';
import { createOwnPart } from '../tournaments/own-part.js';
import { redraw } from '../tournaments/redraw.js';
import { createSections } from '../tournaments/sections.js';
import { loadStyles } from '../tournaments/styles.js';
import { shareLink } from '../tournaments/tournament.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ subject: id, query, signal }) {
  const live = await LiveTournament.open(id, signal);
  await loadStyles(live.tournament.kind);
  signal.throwIfAborted();
  const [heading, stage] = [h('div', { class: 'event-name' }), h('div', { class: 'event-stage' })];
  const facts = h('div', { class: 'stack' });
  const sections = createSections(live, query);
  const [own, direction] = [createOwnPart(live), createDirection(live, sections.goTo)];
  const link = copyField(text.tournament.link, shareLink(live.tournament));
  const tick = runCountdowns(stage, signal, () => live.redraw());
  await live.follow(async () => {
    await sections.show();
    const { tournament } = live;
    setTitle(tournament.name);
    redraw(heading, nameAndTerms(tournament));
    redraw(stage, progress(live));
    redraw(facts, about(tournament));
    own.show();
    direction.show();
    tick();
  });
  return h(
    'div',
    { class: 'event' },
    heading,
    h('div', { class: 'card stack event-now' }, stage, own.element, direction.element),
    sections.element,
    h('div', { class: 'card stack event-about' }, link, facts),
  );
}
