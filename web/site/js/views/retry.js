// The retry view: one side's mistakes in a reviewed game, each to be tried again before its answer.

import { gameAddress, reviewAddress } from '../addresses.js';
import { get, isApiError } from '../api/http.js';
import { fill, h } from '../dom.js';
import { isOver, SEATS } from '../game.js';
import { setTitle } from '../header.js';
import { announce, reportFailure } from '../messages.js';
import { button } from '../parts/controls.js';
import { gameHeading } from '../play/heading.js';
import { gameLayout } from '../play/layout.js';
import { moveNumber } from '../play/moves.js';
import { createSeats } from '../play/seats.js';
import { createJudge } from '../review/retry.js';
import { advice } from '../review/sentences.js';
import { retryAddress } from '../study/address.js';
import { checkMove, linkButton, loadStudyBoard } from '../study/frame.js';
import { fetchReviewed } from '../study/reviewed.js';
import { MoveNode, replay } from '../study/tree.js';
import { moveName, pairing, sideName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {string} address */
function leaveFor(address) {
  location.replace(address);
  return h('div');
}

/** @param {import('../router.js').ViewContext} context */
export async function render({ subject: id, query, memory, signal }) {
  const stored = await get('/v1/games/{id}', { path: { id }, signal });
  if (!isOver(stored)) return leaveFor(gameAddress(id));
  const reviewed = await fetchReviewed(stored, signal);
  const { game } = reviewed;
  const [review, createBoard] = await Promise.all([
    // The review's own view offers a visitor to have it computed.
    reviewed
      .fetchReview()
      .catch((error) => (isApiError(error, 'unauthorized') ? null : Promise.reject(error))),
    loadStudyBoard(game.kind),
  ]);
  const all = SEATS.flatMap((seat) => review?.seats[seat].mistakes ?? []);
  const mistake = all.find((it) => `${it.ply}` === query.get('ply'));
  if (!mistake) return leaveFor(reviewAddress(id));
  const start = await replay(game.kind, reviewed.positionAt(mistake.ply), [], signal);

  const words = text.retry;
  const { ply, seat } = mistake;
  const own = all.filter((it) => it.seat === seat).sort((one, other) => one.ply - other.ply);
  const next = own.find((it) => it.ply > ply);
  const root = new MoveNode(game.kind, start);
  const question = { ...reviewed.gameAt(ply), you: seat, legal_moves: root.legalMoves };
  const judge = createJudge(root, mistake, signal);
  /** @type {{verdict?: keyof typeof words.verdicts | 'answer', tried?: MoveNode}} */
  const progress = memory;
  const isDone = () => ['best', 'good', 'answer'].includes(progress.verdict ?? '');
  /** The move that is being judged. @type {string | undefined} */
  let pending;

  const board = createBoard(question, (move) => tryMove(move).catch(reportFailure));
  const seats = createSeats();
  const [status, actions] = [h('div', { class: 'status' }), h('div', { class: 'actions' })];
  const label = (/** @type {Api.ReviewedMove} */ it) =>
    moveNumber(game.moves, it.ply) + moveName(it.move);

  /** @param {string} move */
  async function tryMove(move) {
    if (pending || isDone() || !checkMove(move, question)) return;
    pending = move;
    draw();
    try {
      const [verdict, tried] = await Promise.all([judge(move), root.play([move], signal)]);
      if (!isDone()) Object.assign(progress, { verdict, tried });
    } finally {
      pending = undefined;
      announce(draw());
    }
  }

  function showAnswer() {
    progress.verdict = 'answer';
    announce(draw());
    actions.querySelector('a')?.focus({ preventScroll: true });
  }

  /** @param {Api.ReviewedMove} mistake @returns {[title: string, detail: string]} */
  function describe(mistake) {
    const { verdict, tried } = progress;
    if (verdict === 'answer')
      return [words.answer(moveName(mistake.best)), advice(game.kind, mistake)];
    const task = words.task(sideName(game.kind, seat));
    if (pending) return [task, text.analysis.thinking];
    if (!verdict || !tried) return [task, words.played(label(mistake))];
    const remark = words.verdicts[verdict](moveName(tried.move), moveName(mistake.best));
    return [isDone() ? words.found : task, remark];
  }

  const draw = () => {
    const { verdict, tried } = progress;
    const found = isDone() && verdict !== 'answer' && tried;
    const shown = found
      ? { ...question, state: found.state, turn: found.turn, moves: found.moves, ply: ply + 1 }
      : question;
    const suggested = verdict === 'answer' ? mistake.best : undefined;
    board.show(isDone() ? { ...shown, legal_moves: [] } : shown, { pending, suggested });
    seats.show({ ...shown, you: game.you });
    const [title, detail] = describe(mistake);
    fill(status, h('h2', { class: found && 'good' }, title), h('p', {}, detail));
    const onward = next
      ? linkButton(isDone() ? words.next : words.skip, retryAddress(id, next.ply), isDone())
      : linkButton(words.finish, `${reviewAddress(id)}?ply=${ply}`, isDone());
    const help = isDone()
      ? linkButton(text.puzzles.analyse, reviewed.analysisAt(ply))
      : button(words.showAnswer, showAnswer, { id: 'answer' });
    fill(actions, help, onward);
    return `${title} ${detail}`;
  };

  const links = own.map((it) => {
    const current = { 'aria-current': it === mistake && 'step' };
    return h('a', { class: 'button', href: retryAddress(id, it.ply), ...current }, label(it));
  });
  const element = gameLayout(
    {
      heading: gameHeading(game, words.title(own.indexOf(mistake) + 1, own.length)),
      seats: seats.element,
      board: board.element,
      now: [status, h('div', { class: 'stack action-bar' }, actions)],
    },
    [
      h('div', { class: 'tools' }, links),
      h('a', { class: 'note', href: reviewAddress(id) }, text.analysis.toReview),
    ],
  );
  element.classList.add('study', 'retry');
  setTitle(`${text.review.retry} · ${pairing(game)}`);
  draw();
  return element;
}
