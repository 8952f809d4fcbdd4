// The review view: steps through a game that is over, with the engine's evaluation.

import { gameAddress, saveQueryInAddress } from '../addresses.js';
import { get } from '../api/http.js';
import { loadBoard } from '../boards/board.js';
import { fill, h } from '../dom.js';
import { gameAtPly, isOver } from '../game.js';
import { moduleOf } from '../kinds.js';
import { announce, errorMessage } from '../notices.js';
import { button } from '../parts/controls.js';
import { gameHeading } from '../play/heading.js';
import { createMoveList } from '../play/moves.js';
import { createSeats } from '../play/seats.js';
import { details, headline, lastMove } from '../play/status.js';
import { createEvaluation } from '../review/evaluation.js';
import { createStepper } from '../review/stepper.js';
import { setTitle } from '../router.js';
import { me } from '../session.js';
import { ensurePlayer } from '../sign-up.js';
import { kindName, pairing } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ subject: id, query, signal }) {
  const requestOptions = { path: { id }, signal };
  const game = await get('/v1/games/{id}', requestOptions);
  if (!isOver(game)) {
    location.replace(gameAddress(id));
    return h('div');
  }
  const [{ items: states }, createBoard] = await Promise.all([
    get('/v1/games/{id}/states', requestOptions),
    loadBoard(game.kind),
  ]);
  signal.throwIfAborted();
  const words = text.review;
  const [board, seats, moves] = [createBoard(game), createSeats(), createMoveList()];
  const stepper = createStepper(game.ply, goTo, signal);
  const [status, analysis] = [h('div', { class: 'status' }), h('div', { class: 'stack' })];
  /** @type {ReturnType<typeof createEvaluation> | undefined} */
  let evaluation;
  let ply = 0;

  /** @param {number} wanted */
  function goTo(wanted) {
    announce(show(wanted).join(' '));
    saveQueryInAddress({ ply: ply || '' });
  }

  /** @param {number} wanted @returns {string[]} the sentences that describe the position */
  function show(wanted) {
    ply = Math.min(Math.max(wanted, 0), game.ply);
    const isEnd = ply === game.ply;
    const position = isEnd ? game : gameAtPly(game, states, ply);
    const remarks = evaluation?.remarks(ply);
    board.show(position, remarks);
    seats.show(position);
    stepper.show(ply);
    evaluation?.pointAt(ply);
    moves.show(game.moves, ply - 1, moveButton);
    const title = ply === 0 ? words.start : `${ply}. ${lastMove(position)}`;
    const outcome = isEnd ? [headline(game) + text.fullStop, ...details(game)] : [];
    const sentences = [...(remarks?.sentences.slice(0, isEnd ? 1 : 2) ?? []), ...outcome];
    fill(status, h('h2', {}, title), h('p', {}, sentences.join(' ')));
    return [title, ...sentences];
  }

  /** @param {string} label @param {number} at */
  function moveButton(label, at) {
    const isMistake = evaluation?.mistakes.includes(at);
    const attributes = { type: 'button', id: `ply-${at}`, tabindex: -1, class: isMistake && 'bad' };
    return h('button', { ...attributes, onclick: () => goTo(at + 1) }, label, isMistake && '?');
  }

  /** @param {string} note */
  const offerAnalysis = (note) =>
    fill(analysis, h('p', { class: 'note' }, note), button(words.analyse, analyse));

  async function analyse() {
    fill(analysis, h('p', { class: 'note pending', role: 'status' }, words.analysing));
    try {
      await ensurePlayer();
      evaluation = createEvaluation(game, await get('/v1/games/{id}/review', requestOptions), goTo);
      fill(analysis, evaluation.element);
      show(ply);
    } catch (error) {
      if (!signal.aborted) offerAnalysis(errorMessage(error));
    }
  }

  if (!moduleOf(game.kind).analysis || game.ply === 0) analysis.hidden = true;
  else if (me) analyse();
  else offerAnalysis(words.needsPlayer);
  show(Number.parseInt(query.get('ply') ?? '', 10) || 0);
  setTitle(`${text.nav.review} · ${pairing(game)}`);
  const panel = h(
    'div',
    { class: 'card stack panel' },
    stepper.element,
    status,
    analysis,
    moves.element,
    downloadLink(game),
  );
  const heading = gameHeading(game, words.of(kindName(game.kind)));
  return h('div', { class: 'game-view review' }, heading, seats.element, board.element, panel);
}

/** @param {Api.Game} game */
function downloadLink({ id, kind }) {
  const { recordFormat } = moduleOf(kind);
  const [format, extension] = [recordFormat ?? 'transcript', recordFormat ?? 'txt'];
  const href = `v1/games/${id}/record?format=${format}`;
  return h(
    'p',
    { class: 'note' },
    h('a', { href, download: `${kind}-${id}.${extension}` }, text.review.download),
  );
}
