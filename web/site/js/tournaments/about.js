// The terms that a tournament's heading leaves out.

import { playerAddress, tournamentAddress } from '../addresses.js';
import { h } from '../dom.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { isArena, isOnline } from './tournament.js';

/** @param {Api.Tournament} tournament */
export function about(tournament) {
  const words = text.tournament;
  const { id, format, director, counted, total_discs, brightwell, bye_discs, invited } = tournament;
  const quotient = total_discs ? words.aboutQuotient(brightwell, bye_discs ?? 0) : words.aboutSum;
  const facts = [
    words.aboutFormats[format],
    !isArena(tournament) && format !== 'knockout' && quotient,
    tournament.games_per_pairing > 1 && words.twoGames,
    tournament.opening && text.balancedOpening,
    isOnline(tournament) && words.aboutNoShow,
    counted ? words.counted : words.notCounted,
    invited && words.invited(invited.join(', ')),
  ];
  const name = h('a', { href: playerAddress(director) }, playerName(director));
  return [
    h('p', {}, words.directedBy, name),
    h(
      'ul',
      { class: 'note' },
      facts.map((fact) => fact && h('li', {}, fact)),
    ),
    h('a', { class: 'button', href: tournamentAddress(id, '/projector') }, words.projector),
  ];
}
