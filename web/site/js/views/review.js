// The review view: steps through a game that is over, with the engine's evaluation.

import { gameAddress, saveQueryInAddress } from '../addresses.js';
import { get, isApiError } from '../api/http.js';
import { loadBoard } from '../boards/board.js';
import { fill, h } from '../dom.js';
import { isOver, playedPlies } from '../game.js';
import { setTitle } from '../header.js';
import { fetchKind, moduleOf } from '../kinds.js';
import { announce, isAbort } from '../messages.js';
import { button } from '../parts/controls.js';
import { downloadLink } from '../parts/download.js';
import { failure } from '../parts/failure.js';
import { gameHeading } from '../play/heading.js';
import { gameLayout } from '../play/layout.js';
import { createMoveList, moveNumber } from '../play/moves.js';
import { createOffers } from '../play/offers.js';
import { createOpeningName } from '../play/opening.js';
import { createSeats } from '../play/seats.js';
import { details, headline, lastMove } from '../play/status.js';
import { createEvaluation } from '../review/evaluation.js';
import { createStepper } from '../review/stepper.js';
import { ensurePlayer } from '../sign-up.js';
import { emptySquares } from '../study/positions.js';
import { fetchReviewed } from '../study/reviewed.js';
import { loadStylesheet } from '../stylesheet.js';
import { kindName, pairing } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ subject: id, query, signal }) {
  const stored = await get('/v1/games/{id}', { path: { id }, signal });
  if (!isOver(stored)) {
    location.replace(gameAddress(id));
    return h('div');
  }
  const [reviewed, info, createBoard] = await Promise.all([
    fetchReviewed(stored, signal),
    fetchKind(stored.kind, signal),
    loadBoard(stored.kind),
    loadStylesheet('web/css/charts.css'),
  ]);
  signal.throwIfAborted();
  const { game } = reviewed;
  const words = text.review;
  const toBoard = h('a', { class: 'button', hidden: !info?.has_analysis }, words.toBoard);
  const [board, seats, moves] = [createBoard(game), createSeats(), createMoveList()];
  const stepper = createStepper(game.ply, goTo, signal);
  const [status, analysis] = [h('div', { class: 'status' }), h('div', { class: 'stack' })];
  /** @type {ReturnType<typeof createEvaluation> | undefined} */
  let evaluation;
  let ply = 0;

  /** @param {number} wanted */
  function goTo(wanted) {
    announce(show(wanted).join(' '));
    saveQueryInAddress({ ply: ply === game.opening_plies ? '' : `${ply}` });
  }

  /** @param {number} wanted @returns {string[]} the sentences that describe the position */
  function show(wanted) {
    ply = Math.min(Math.max(wanted, 0), game.ply);
    const isEnd = ply === game.ply;
    const position = reviewed.gameAt(ply);
    if (!toBoard.hidden) toBoard.href = reviewed.analysisAt(ply);
    const remarks = evaluation?.remarks(position);
    board.show(position, remarks);
    seats.show(position);
    evaluation?.pointAt(ply);
    moves.show(game, ply - 1, moveButton);
    const title = ply === 0 ? words.start : moveNumber(game.moves, ply - 1) + lastMove(position);
    stepper.show(ply, title);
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

  async function analyse() {
    fill(analysis, h('p', { class: 'note working', role: 'status' }, words.analysing));
    try {
      evaluation = createEvaluation(game, await reviewed.fetchReview(), goTo);
      fill(analysis, evaluation.element);
      show(ply);
    } catch (error) {
      // Anyone can read a stored review. Only having one computed needs a player.
      if (isApiError(error, 'unauthorized')) offerAnalysis();
      else if (!isAbort(error)) fill(analysis, failure(error, analyse, true));
    }
  }

  function offerAnalysis() {
    const signUp = button(words.analyse, () => ensurePlayer().then(analyse));
    fill(analysis, h('p', { class: 'note' }, words.needsPlayer), signUp);
  }

  if (!info?.has_analysis || playedPlies(game) === 0) analysis.hidden = true;
  else analyse();
  show(askedPly(query, reviewed.states) ?? game.opening_plies);
  const opening = createOpeningName();
  opening.show(game.opening);
  setTitle(`${text.actions.review} · ${pairing(game)}`);
  const offers = createOffers();
  offers.show(game);
  const heading = gameHeading(game, words.of(kindName(game.kind)));
  const element = gameLayout(
    { heading, seats: seats.element, board: board.element, now: [stepper.element, status] },
    [opening.element, analysis, toBoard, moves.element, recordLink(game), offers.element],
  );
  element.classList.add('review');
  return element;
}

/**
 * The ply that an address points at. A link from a position knows only how many squares are empty.
 * @param {URLSearchParams} query
 * @param {Api.State[]} states
 */
function askedPly(query, states) {
  const empty = query.get('empty');
  const ply = empty
    ? states.findLastIndex((state) => 'board' in state && `${emptySquares(state)}` === empty)
    : Number.parseInt(query.get('ply') ?? '', 10);
  return Number.isNaN(ply) ? undefined : ply;
}

/** @param {Api.Game} game */
function recordLink({ id, kind }) {
  const { recordFormat } = moduleOf(kind);
  const [format, extension] = [recordFormat ?? 'transcript', recordFormat ?? 'txt'];
  const url = `/v1/games/${id}/record?format=${format}`;
  const link = downloadLink(text.review.download, url, `${kind}-${id}.${extension}`);
  return h('p', { class: 'note' }, link);
}
