// The director's buttons for the tournament as a whole.

import { tournamentAddress } from '../addresses.js';
import { post, remove } from '../api/http.js';
import { h } from '../dom.js';
import { announce, Refusal } from '../messages.js';
import { button } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { text } from '../text/language.js';
import { wait } from '../wait.js';
import { stageName } from './describe.js';
import { editLineup } from './lineup-dialog.js';
import { redraw } from './redraw.js';
import { hasUnsavedScore } from './score-entry.js';
import { isArena, isDirecting, isOnline, roundProgress } from './tournament.js';

/**
 * @param {import('./live-tournament.js').LiveTournament} live
 * @param {(section: string) => unknown} goTo shows a section as it is now
 */
export function createDirection(live, goTo) {
  const words = text.directing;
  const element = h('div', { class: 'stack list-footer' });

  /** A correction that was refused or not sent must not be left behind in silence. */
  async function requireSavedScores() {
    await live.send(() => wait(0, live.signal));
    if (hasUnsavedScore()) throw new Refusal(words.unsaved);
  }

  /** @param {Api.Schema<'NewRound'>} body */
  async function startRound(body) {
    await requireSavedScores();
    await live.command(() => post('/v1/tournaments/{id}/rounds', { ...live.requestOptions, body }));
    await goTo('round');
    announce(stageName(live.tournament));
  }

  async function pairByHand() {
    const title = words.pairRound(live.tournament.round + 1);
    const isPaired = await editLineup(live, title, { round: 0, boards: [], byes: [] }, startRound);
    if (isPaired) element.querySelector('button')?.focus();
  }

  function finish() {
    const { tournament } = live;
    const about = [
      words.aboutFinish,
      isOnline(tournament) ? words.unfinishedGames : tournament.counted && words.goesOnRecord,
    ];
    const paragraphs = about.map((sentence) => sentence && h('p', {}, sentence));
    return showDialog(words.confirmFinish, paragraphs, words.finish, async () => {
      await requireSavedScores();
      await live.command(() => post('/v1/tournaments/{id}/finish', live.requestOptions));
      await goTo('standings');
    });
  }

  const erase = () =>
    showDialog(words.confirmDelete, [h('p', {}, live.tournament.name)], words.delete, async () => {
      await live.send(() => remove('/v1/tournaments/{id}', live.requestOptions));
      location.replace('#/tournaments');
    });

  function content() {
    const { tournament, standings } = live;
    const { id, status, round, rounds, auto_advance, paused } = tournament;
    if (!tournament.can_direct) return [];
    const terms = h('a', { href: tournamentAddress(id, '/terms') }, words.changeTerms);
    if (!isDirecting(tournament)) return [h('p', { class: 'row tools' }, terms)];
    const { boards, done } = roundProgress(standings);
    const isOpen = status === 'open';
    const isReady = isOpen ? tournament.entrants > 1 : done === boards;
    const isLast = !isOpen && !!rounds && round >= rounds;
    const goesByItself = isArena(tournament) || (isOnline(tournament) && auto_advance && !paused);
    const canPair = isOpen || !(isLast || goesByItself);
    const canFinish = isLast && !isOnline(tournament);
    const online = isOpen ? words.startNow : words.startRound(round + 1);
    const label = isOnline(tournament) ? online : words.pairRound(round + 1);
    // It stays pressable: a result that is still being typed is sent first.
    const main = { id: 'advance', class: isReady && 'primary' };
    const link = { class: 'link' };
    return [
      canPair && button(label, () => startRound({}), main),
      canFinish && button(words.finish, finish, main),
      h(
        'p',
        { class: 'row tools' },
        canPair && isReady && !isArena(tournament) && button(words.byHand, pairByHand, link),
        terms,
        isOpen && button(words.delete, erase, link),
        !isOpen && !canFinish && button(words.finishEarly, finish, link),
      ),
    ];
  }

  return { element, show: () => redraw(element, content()) };
}
