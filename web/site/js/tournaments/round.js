// One round: its pairings on real boards, or its games online.

import { saveQueryInAddress } from '../addresses.js';
import { put, remove } from '../api/http.js';
import { h } from '../dom.js';
import { reportFailure } from '../messages.js';
import { button } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { roundName } from './describe.js';
import { editLineup } from './lineup-dialog.js';
import { createLiveBoards } from './live-boards.js';
import { createPairings } from './pairings.js';
import { redraw } from './redraw.js';
import { printButton } from './sheet.js';
import { isDirecting, isOnline, legsOf } from './tournament.js';

/**
 * @param {import('./live-tournament.js').LiveTournament} live
 * @param {import('./sections.js').Choice} choice
 */
export function createRound(live, choice) {
  const words = text.directing;
  const boards = isOnline(live.tournament) ? createLiveBoards(live) : createPairings(live, onSaved);
  const [heading, foot] = [
    h('div', { class: 'heading' }),
    h('div', { class: 'stack list-footer' }),
  ];
  const element = h('section', { class: 'stack' }, heading, boards.element, foot);
  let shown = 0;
  /** The tournament’s last round when this section was drawn. */
  let latest = 0;
  let saves = 0;

  function onSaved() {
    saves++;
  }

  /** The last round is followed by the next. @param {number} round */
  function choose(round) {
    choice.round = round < live.tournament.round ? `${round}` : '';
    saveQueryInAddress(choice);
    live.redraw().catch(reportFailure);
  }

  /** @param {string} id @param {string} arrow @param {string} label @param {number} step */
  function stepButton(id, arrow, label, step) {
    const isThere = shown + step >= 1 && shown + step <= live.tournament.round;
    const onclick = () => isThere && choose(shown + step);
    const state = { 'aria-label': label, 'aria-disabled': !isThere && 'true' };
    return h('button', { type: 'button', id, class: 'step', onclick, ...state }, arrow);
  }

  const requestOptions = () => ({
    path: { id: live.tournament.id, round: shown },
    signal: live.signal,
  });

  async function changePairings() {
    const options = requestOptions();
    const round = await live.send(() => live.fetchRound(options.path.round));
    if (!round) return;
    await editLineup(live, words.changePairings, round, (body) =>
      live.command(() => put('/v1/tournaments/{id}/rounds/{round}', { ...options, body })),
    );
  }

  function takeBack() {
    const options = requestOptions();
    const about = isOnline(live.tournament) ? words.takeBackOnline : words.takeBackBoard;
    return showDialog(words.confirmTakeBack(shown), [h('p', {}, about)], words.takeBack, () =>
      live.command(() => remove('/v1/tournaments/{id}/rounds/{round}', options)),
    );
  }

  /** An answer that was on its way while a result was saved may not have that result. */
  async function fetchFresh(/** @type {number} */ number) {
    for (;;) {
      const before = saves;
      const round = await live.fetchRound(number);
      if (saves === before) return round;
    }
  }

  async function show() {
    const { tournament } = live;
    // A result that is being typed keeps its round on the screen when another device pairs the next.
    const isTyping = boards.element.querySelector('input:focus, .unsaved');
    if (isTyping && !choice.round && shown < tournament.round && shown === latest) {
      choice.round = `${shown}`;
    }
    latest = tournament.round;
    const asked = Number.parseInt(choice.round, 10);
    const round = await fetchFresh(asked >= 1 && asked < latest ? asked : latest);
    if (!round) return;
    shown = round.round;
    const { previousRound, nextRound, byes } = text.tournament;
    const picker = h(
      'div',
      { class: 'row round-picker' },
      stepButton('previous-round', '‹', previousRound, -1),
      h('h2', {}, roundName(tournament, shown)),
      stepButton('next-round', '›', nextRound, 1),
    );
    redraw(heading, picker, !isOnline(tournament) && printButton());
    const legs = legsOf(round);
    await boards.show(legs);
    // At a real board the director can still clear the results that stand in the way.
    const isSettled = isOnline(tournament) && legs.some(({ source }) => source === 'played');
    const link = { class: 'link' };
    const tools = h(
      'p',
      { class: 'row tools' },
      !isOnline(tournament) && button(words.changePairings, changePairings, link),
      shown === latest && !isSettled && button(words.takeBack, takeBack, link),
    );
    const resting =
      round.byes.length > 0 && h('p', {}, byes(round.byes.map(playerName).join(', ')));
    redraw(foot, resting, isDirecting(tournament) && tools);
  }
  return { element, show };
}
