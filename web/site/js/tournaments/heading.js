// A tournament's name with its terms, and where it stands.

import { h } from '../dom.js';
import { emblem } from '../parts/emblem.js';
import { text } from '../text/language.js';
import { countdown, millisUntil } from './countdown.js';
import { dotted, stageName, termsLine, whenHeld } from './describe.js';
import { isOnline, roundProgress } from './tournament.js';

/** @param {Api.Tournament} tournament */
export const nameAndTerms = (tournament) => [
  emblem(tournament.kind),
  h('div', {}, h('h1', {}, tournament.name), h('p', { class: 'muted' }, termsLine(tournament))),
];

/** A headline, with any countdown, and a line under it. @param {import('./live-tournament.js').LiveTournament} live */
export function progress({ tournament, standings }) {
  const words = text.tournament;
  const { status, starts_at, ends_at, entrants, paused, auto_advance } = tournament;
  /** @type {(headline: string, until: string | null | undefined, line: string | (Node | string)[]) => Node[]} */
  const lines = (headline, until, line) => [
    h('h2', {}, h('span', {}, headline), until && countdown(until)),
    h('p', { class: 'note' }, line),
  ];
  const field = words.entrantCount(entrants);
  const heldAndField = dotted([field, whenHeld(tournament)]);
  if (status === 'open') {
    const startsItself = isOnline(tournament) && !paused && starts_at;
    if (startsItself && millisUntil(startsItself)) {
      return lines(words.startsIn, startsItself, heldAndField);
    }
    const how = startsItself ? words.startsWithTwo : isOnline(tournament) && words.directorStarts;
    return lines(text.tournamentLists.titles.open, null, how ? dotted([field, how]) : heldAndField);
  }
  if (status === 'finished') return lines(stageName(tournament), null, heldAndField);
  if (ends_at) return lines(words.timeLeft, ends_at, field);
  const { boards, done } = roundProgress(standings);
  const isHeld = done === boards && (paused || !auto_advance || !isOnline(tournament));
  return lines(stageName(tournament), null, isHeld ? words.allIn : words.resultsIn(done, boards));
}
