// The puzzle view: the daily puzzle, or any by its id.

import { reviewAddress } from '../addresses.js';
import { get } from '../api/http.js';
import { fill, h } from '../dom.js';
import { setTitle } from '../header.js';
import { announce, reportFailure } from '../messages.js';
import { button } from '../parts/controls.js';
import { copyField } from '../parts/copy-field.js';
import { gameLayout } from '../play/layout.js';
import { createMoveList } from '../play/moves.js';
import { createSeats } from '../play/seats.js';
import { headline, lastMove } from '../play/status.js';
import { createAttempt } from '../puzzles/attempt.js';
import { createRating, openNext, otherPuzzles } from '../puzzles/panel.js';
import { createStepper } from '../review/stepper.js';
import { analysisAddress, puzzleAddress } from '../study/address.js';
import { checkMove, linkButton, loadStudyBoard } from '../study/frame.js';
import { emptySquares } from '../study/positions.js';
import { studyTabs } from '../study/tabs.js';
import { MoveNode, replay } from '../study/tree.js';
import { moveName, sideName, signed } from '../text/describe.js';
import { text } from '../text/language.js';
import { ending } from '../text/outcome.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ subject: id, query, memory, signal }) {
  const puzzle = await (id
    ? get('/v1/puzzles/{id}', { path: { id }, signal })
    : get('/v1/puzzles/daily', { signal }));
  const { kind, position } = puzzle;
  const [start, createBoard] = await Promise.all([
    replay(kind, position, [], signal),
    loadStudyBoard(kind),
  ]);
  signal.throwIfAborted();
  const words = text.puzzles;
  memory[puzzle.id] ??= { node: new MoveNode(kind, start) };
  /** @type {import('../puzzles/attempt.js').Progress} */
  const progress = memory[puzzle.id];
  const [root] = progress.node.path;
  const goal = puzzle.goal === 'win' ? words.win : words.draw;
  const isMine = query.has('mine');
  const name = !id ? words.daily : isMine ? words.yourMiss : words.puzzle;

  const attempt = createAttempt(puzzle, progress, update, signal);
  const board = createBoard(root.game, (move) => {
    if (progress.outcome || attempt.passing() || !checkMove(move, progress.node.game)) return;
    attempt.play(move).catch(reportFailure);
  });
  const [seats, moves, rating] = [createSeats(), createMoveList(), createRating(signal)];
  const stepper = createStepper(0, stepTo, signal);
  const [status, actions] = [h('div', { class: 'status' }), h('div', { class: 'actions' })];
  const source = h('p', { class: 'note' });

  /** @param {number} ply */
  function stepTo(ply) {
    const { solution, isRevealed } = progress;
    if (!solution || !isRevealed) return;
    progress.node = solution.path[Math.max(ply, 0)] ?? solution;
    update();
  }

  /** Goes back to before the wrong move. @param {boolean} isRevealed */
  function takeBack(isRevealed) {
    let node = progress.node.parent ?? root;
    while (isRevealed && !progress.solution?.path.includes(node)) node = node.parent ?? root;
    Object.assign(progress, { node, isRevealed, outcome: isRevealed ? 'failed' : undefined });
    update();
  }

  /** @param {MoveNode} node @returns {[title: string, detail: string]} */
  function describe(node) {
    const { outcome, isRevealed, solution, ratingChange } = progress;
    const { game } = node;
    if (!outcome) {
      const task = goal.task(sideName(kind, root.turn ?? 'first'));
      if (attempt.passing()) return [task, lastMove(game)];
      return [task, node === root ? goal.advice : `${lastMove(game)} ${words.keepGoing}`];
    }
    // A later try does not change the rating again.
    const isRated = !!ratingChange && ratingChange > 0 === (outcome === 'solved');
    const title = words.outcomes[outcome] + (isRated ? ` (${signed(ratingChange)})` : '');
    if (!isRevealed) return [title, goal.missed(moveName(node.move))];
    const next = solution?.path[node.ply + 1];
    const end = () => `${headline(game)}${text.fullStop} ${ending(game)}`;
    const mover = sideName(kind, node.turn ?? 'first');
    return [title, next ? words.next(mover, moveName(next.move)) : end()];
  }

  function listActions() {
    const { outcome, isRevealed, solution, node } = progress;
    if (!outcome) return [button(words.giveUp, attempt.giveUp, { id: 'give-up' })];
    const next = { id: 'next', class: 'primary' };
    const lines = [solution?.moves ?? []];
    return [
      ...(isRevealed
        ? [linkButton(words.analyse, analysisAddress({ kind, position, lines, ply: node.ply }))]
        : [
            button(text.tryAgain, () => takeBack(false)),
            button(words.solution, () => takeBack(true)),
          ]),
      button(words.nextPuzzle, () => openNext(isMine, signal), next),
    ];
  }

  function draw() {
    const { outcome, isRevealed, solution } = progress;
    const node = attempt.passing() ?? progress.node;
    const { game } = node;
    const isWaiting = !!outcome || !!attempt.passing();
    const suggested = isRevealed ? solution?.path[node.ply + 1]?.move : undefined;
    const isMistake = outcome === 'failed' && !isRevealed;
    board.show(isWaiting ? { ...game, legal_moves: [] } : game, { suggested, isMistake });
    seats.show(game);
    const [title, detail] = describe(node);
    const tone = outcome === 'solved' ? 'good' : outcome === 'failed' && 'bad';
    fill(status, h('h2', { class: tone }, title), h('p', {}, detail));
    fill(actions, listActions());
    stepper.element.hidden = !isRevealed;
    stepper.show(node.ply, detail, solution?.ply);
    moves.show((isRevealed && solution?.game) || game, node.ply - 1, (label, at) =>
      isRevealed
        ? h('button', { type: 'button', tabindex: -1, onclick: () => stepTo(at + 1) }, label)
        : label,
    );
    rating.show(progress.ratingChange);
    // The game would give the answer away.
    const review = puzzle.game && `${reviewAddress(puzzle.game)}?empty=${emptySquares(root.state)}`;
    const link = outcome && review && [' · ', h('a', { href: review }, words.source)];
    fill(source, words.rated(Math.round(puzzle.rating)), link || null);
    return `${title} ${detail}`;
  }

  function update() {
    const hadFocus = actions.contains(document.activeElement);
    announce(draw());
    const isFocusLost = hadFocus && !actions.contains(document.activeElement);
    if (isFocusLost) actions.querySelector('button')?.focus({ preventScroll: true });
  }

  const link = copyField(words.link, new URL(puzzleAddress(puzzle.id), location.href).href);
  const element = gameLayout(
    {
      heading: studyTabs('puzzles'),
      seats: seats.element,
      board: board.element,
      now: [status, stepper.element, h('div', { class: 'stack action-bar' }, actions)],
    },
    [
      h('div', {}, h('h2', {}, name), source),
      moves.element,
      rating.element,
      otherPuzzles(!id, signal),
      link,
    ],
  );
  element.classList.add('study');
  setTitle(name);
  draw();
  return element;
}
