// The analysis board: any position, with the engine's values, variations and the explorer.

import { saveQueryInAddress } from '../addresses.js';
import { Engine } from '../analysis/engine.js';
import { createExplorer } from '../analysis/explorer.js';
import { refuseLine } from '../analysis/refusals.js';
import { valuesOf } from '../analysis/scores.js';
import { createTools } from '../analysis/tools.js';
import { alternative, createVariations } from '../analysis/variations.js';
import { createVerdict } from '../analysis/verdict.js';
import { h } from '../dom.js';
import { setTitle } from '../header.js';
import { fetchKinds, moduleOf } from '../kinds.js';
import { announce, Refusal, reportFailure } from '../messages.js';
import { gameLayout } from '../play/layout.js';
import { createOpeningName } from '../play/opening.js';
import { createSeats } from '../play/seats.js';
import { headline, lastMove } from '../play/status.js';
import { createStepper, isViewKey } from '../review/stepper.js';
import { analysisQuery, readAnalysisQuery } from '../study/address.js';
import { checkMove, loadStudyBoard } from '../study/frame.js';
import { studyTabs } from '../study/tabs.js';
import { MoveNode, replay } from '../study/tree.js';
import { kindName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ query, memory, signal }) {
  const kinds = (await fetchKinds(signal)).filter((it) => it.has_analysis);
  const asked = readAnalysisQuery(query, kinds[0].kind);
  const info = kinds.find((it) => it.kind === asked.kind);
  if (!info) throw new Refusal(text.analysis.noSuchKind);
  /** @type {[MoveNode, Games.CreateBoard]} */
  const [first, createBoard] = await Promise.all([
    memory.node ?? growTree(asked, signal),
    loadStudyBoard(info.kind),
  ]);
  signal.throwIfAborted();
  const [root] = first.path;
  let node = first;
  /** The line that the stepper moves along. It stays the same while the user steps back in it. */
  let line = node.end.path;
  let playing = Promise.resolve();

  const board = createBoard(node.game, (move) => play([move], true));
  const engine = new Engine(node, drawValues, signal);
  const [seats, opening] = [createSeats(), createOpeningName()];
  const verdict = createVerdict(engine, play);
  const stepper = createStepper(0, stepTo, signal);
  const variations = createVariations(root, goTo);
  const explorer = createExplorer(node, play, signal);
  const tools = createTools(node, kinds, info, asked.game, signal);

  /** Moves are played in turn, so a quick second click is not lost. @param {string[]} moves */
  function play(moves, isClicked = false) {
    const playNow = async () => {
      const from = node;
      if (isClicked && !checkMove(moves[0], from.game)) return;
      const reached = await from.play(moves, signal);
      goTo(node === from ? reached : node);
    };
    playing = playing.then(playNow).catch(reportFailure);
    return playing;
  }

  /** @param {number} ply */
  function stepTo(ply) {
    goTo(line[Math.min(Math.max(ply, 0), line.length - 1)], line);
  }

  /** @param {MoveNode} wanted @param {MoveNode[]} [along] */
  function goTo(wanted, along = wanted.end.path) {
    [node, line] = [wanted, along];
    announce(`${show()} ${headline(node.game)}`);
    const { leaves } = root;
    const place = { line: leaves.indexOf(line[line.length - 1]), ply: node.ply };
    saveQueryInAddress(analysisQuery({ ...asked, ...place, lines: leaves.map((it) => it.moves) }));
  }

  /** @returns {string} how the position came about */
  function show() {
    const title = lastMove(node.game) || text.review.start;
    memory.node = node;
    seats.show(node.game);
    opening.show(node.opening);
    stepper.show(node.ply, title, line.length - 1);
    for (const part of [variations, explorer, tools]) part.show(node);
    engine.study(node);
    return title;
  }

  function drawValues() {
    const { analysis } = engine;
    board.show(node.game, { values: analysis && valuesOf(node, analysis) });
    verdict.show(node);
  }

  /** @param {KeyboardEvent} event */
  function switchVariation(event) {
    const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const other = offset && isViewKey(event) && alternative(node, offset);
    if (!other) return;
    event.preventDefault();
    goTo(other);
  }
  addEventListener('keydown', switchVariation, { signal });

  const element = gameLayout(
    {
      heading: studyTabs('analysis'),
      seats: seats.element,
      board: board.element,
      now: [verdict.element, stepper.element],
    },
    [opening.element, variations.element, tools.element],
  );
  element.classList.add('study', 'analysis', moduleOf(info.kind).pieces);
  element.lastElementChild?.before(paneSwitch(element, memory));
  element.append(explorer.element);
  setTitle(`${text.study.tabs.analysis} · ${kindName(info.kind)}`);
  show();
  return element;
}

/**
 * Replays the lines of an address, and returns the node that it points at.
 * @param {ReturnType<typeof readAnalysisQuery>} asked
 * @param {AbortSignal} signal
 */
async function growTree({ kind, position, lines, line = 0, ply = Infinity }, signal) {
  const replayed = await Promise.all(
    lines.map((moves) => replay(kind, position, moves, signal)),
  ).catch((error) => refuseLine(error, text.setUp.impossible));
  const root = new MoveNode(kind, replayed[0]);
  const ends = replayed.map((it) => root.graft(it));
  const end = ends[line] ?? ends[0];
  return end.path[ply] ?? end;
}

/**
 * Chooses between the moves and the explorer, on a screen that has no room for both.
 * @param {HTMLElement} view
 * @param {Record<string, any>} memory
 */
function paneSwitch(view, memory) {
  const labels = { moves: text.play.moves, explorer: text.explorer.title };
  const buttons = Object.entries(labels).map(([pane, label]) =>
    h('button', { type: 'button', value: pane, onclick: () => choose(pane) }, label),
  );
  /** @param {string} pane */
  function choose(pane) {
    memory.pane = pane;
    view.dataset.pane = pane;
    for (const button of buttons) button.ariaPressed = `${button.value === pane}`;
  }
  choose(memory.pane ?? 'moves');
  return h('div', { class: 'pane-switch' }, buttons);
}
