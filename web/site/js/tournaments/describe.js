// A tournament in words and small marks.

import { dateAndTime } from '../account/link.js';
import { h } from '../dom.js';
import { moduleOf } from '../kinds.js';
import { kindName, playerName, sideName, timeControl } from '../text/describe.js';
import { language, text } from '../text/language.js';
import { isArena, isOnline } from './tournament.js';

/** @typedef {import('./tournament.js').Leg} Leg */

/** Such as "2½". @param {number} points */
export const pointsText = (points) =>
  points % 1 === 0 ? `${points}` : `${Math.floor(points) || ''}½`;

/** @param {number} tiebreak */
export const tiebreakText = (tiebreak) =>
  tiebreak.toLocaleString(language, { maximumFractionDigits: 2, useGrouping: false });

/** Parts with dots between them. A line breaks between two parts rather than inside one. @param {import('../dom.js').Child[]} parts */
export function dotted(parts) {
  const given = parts.filter(Boolean);
  return given.flatMap((part, index) => [
    h('span', { class: 'phrase' }, part, index < given.length - 1 && ' ·'),
    ' ',
  ]);
}

/** The kind and the terms, such as "Swiss · 5 rounds · 5 min". @param {Api.Tournament} tournament */
export function termsLine(tournament) {
  const { kind, format, rounds, minutes, time } = tournament;
  const words = text.tournament;
  const parts = [
    kindName(kind),
    words.formats[format] ?? format,
    format === 'swiss' && rounds && words.rounds(rounds),
    minutes && words.minutes(minutes),
    isOnline(tournament) ? timeControl(time) : words.venues.board,
  ];
  return dotted(parts);
}

/** Such as "Round 2 of 5", or "Final". @param {Api.Tournament} tournament @param {number} round */
export function roundName({ format, rounds }, round) {
  const words = text.tournament;
  const stage = format === 'knockout' && rounds && words.stages[rounds - round];
  return stage || words.roundOf(round, Math.max(round, rounds ?? 0));
}

/** Where a tournament stands, in a few words. @param {Api.Tournament} tournament */
export function stageName(tournament) {
  const { status, round } = tournament;
  const hasRound = status === 'running' && !isArena(tournament);
  return hasRound ? roundName(tournament, round) : (text.tournament.statuses[status] ?? status);
}

/** When it is or was held, if that is known. @param {Api.Tournament} tournament */
export function whenHeld({ starts_at, started_at }) {
  const moment = started_at ?? starts_at;
  return moment && dateAndTime(moment);
}

/** The piece of a side, such as a black disc. @param {string} kind @param {Api.Seat} seat */
export const sideMark = (kind, seat) =>
  h(
    'span',
    { class: `side ${moduleOf(kind).pieces}`, role: 'img', 'aria-label': sideName(kind, seat) },
    h('span', { class: `piece ${seat}` }),
  );

/** Such as "3", or "3b" for the second game of board 3. @param {Leg} leg */
export const boardNumber = ({ board, leg, legs }) => `${board}${legs > 1 ? 'abc'[leg - 1] : ''}`;

/** What one side got from a game: its discs, or else its points. @param {Leg} leg @param {Api.Seat} seat */
export function shareOf({ outcome, score }, seat) {
  if (!outcome) return '';
  if (score) return `${score[seat]}`;
  return pointsText(outcome === 'draw' ? 0.5 : Number(outcome === seat));
}

/** What is unusual about a game's result, if anything. @param {Api.Tournament} tournament @param {Leg} leg */
export function remarkOn(tournament, { outcome, source, leg }) {
  const words = text.tournament.remarks;
  if (outcome === 'void') return words.void;
  if (source === 'forfeit') return words.forfeit;
  if (source === 'director' && isOnline(tournament)) return words.decided;
  return leg > tournament.games_per_pairing && words.playOff;
}

/** How a round went for an entrant, as a sentence. @param {Api.Schema<'RoundResult'>} result */
export function roundStory({ round, result, opponent }) {
  const fate = text.tournament.fates[result] ?? result;
  return text.tournament.story(round, fate, opponent ? playerName(opponent) : '');
}
