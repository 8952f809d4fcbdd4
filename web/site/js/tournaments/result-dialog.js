// A director's result for one game: the request, and the dialog for all but a plain score.

import { note } from '../account/fields.js';
import { put, remove } from '../api/http.js';
import { fill, h } from '../dom.js';
import { Refusal } from '../messages.js';
import { boundFields, field } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { boardNumber } from './describe.js';
import { isOnline } from './tournament.js';

/** @typedef {import('./tournament.js').Leg} Leg */
/** @typedef {import('./live-tournament.js').LiveTournament} LiveTournament */

/**
 * Sends a game's result, or with null clears those of its board. Leaving the view does not stop it.
 * @param {LiveTournament} live
 * @param {Leg} leg
 * @param {Api.Schema<'BoardReport'> | null} report
 */
export function sendResult(live, { round, board, leg }, report) {
  const address = '/v1/tournaments/{id}/rounds/{round}/boards/{board}';
  const path = { id: live.tournament.id, round, board };
  return live.send(async () => {
    if (report) return put(address, { path, body: { ...report, game: leg } });
    await remove(address, { path });
  });
}

/**
 * Resolves to whether a result was saved.
 * @param {LiveTournament} live
 * @param {Leg} leg
 * @param {import('./pairings.js').Save} save
 */
export function askForResult({ tournament }, leg, save) {
  const words = text.directing;
  const [first, second] = [leg.first, leg.second].map(playerName);
  const values = { outcome: leg.outcome ?? '', forfeit: leg.source === 'forfeit' };
  const { radios, checkbox } = boundFields(values, drawDetails);
  const moves = h('textarea', { rows: 2, autocapitalize: 'off', spellcheck: 'false' });
  const details = h('div', { class: 'stack' });
  /** @type {[string, string][]} */
  const outcomes = [
    ['first', words.won(first)],
    ['draw', text.badges.drawn],
    ['second', words.won(second)],
  ];
  if (leg.outcome && !isOnline(tournament)) {
    outcomes.push(['none', leg.legs > 1 ? words.clearBoard : words.clear]);
  }

  const takesMoves = () => !isOnline(tournament) && !values.forfeit;
  function drawDetails() {
    const { total_discs: total } = tournament;
    details.hidden = values.outcome === 'none';
    fill(
      details,
      checkbox('forfeit', words.forfeit),
      takesMoves() && field(words.moves, moves),
      total && note(words.aboutBareResult(total)),
      isOnline(tournament) && note(words.aboutDeciding),
    );
  }

  function confirm() {
    const { outcome, forfeit } = values;
    if (outcome === 'none') return save(null);
    const transcript = takesMoves() && moves.value.trim();
    if (!transcript && !outcomes.some(([it]) => it === outcome)) throw new Refusal(words.whoWon);
    // A score that was typed earlier stays, unless the moves or another result replace it.
    const isSame = outcome === leg.outcome && forfeit === (leg.source === 'forfeit');
    if (isSame && !transcript) return;
    const report = { outcome: outcome || undefined, forfeit };
    return save(transcript ? { ...report, moves: [transcript] } : report);
  }

  drawDetails();
  const title = `${text.tournament.board(boardNumber(leg))}: ${text.versus(first, second)}`;
  const choices = radios('outcome', words.result, outcomes);
  choices.classList.add('outcomes');
  return showDialog(title, [choices, details], words.save, confirm);
}
