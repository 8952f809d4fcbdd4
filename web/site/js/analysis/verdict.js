// The engine's box: who stands better, how far it has looked, and the best line.

import { isApiError } from '../api/http.js';
import { fill, h } from '../dom.js';
import { mustPass } from '../game.js';
import { moduleOf } from '../kinds.js';
import { errorMessage, reportFailure } from '../messages.js';
import { button } from '../parts/controls.js';
import { headline } from '../play/status.js';
import { outlook } from '../review/sentences.js';
import { me } from '../session.js';
import { ensurePlayer } from '../sign-up.js';
import { moveName } from '../text/describe.js';
import { text } from '../text/language.js';
import { ending } from '../text/outcome.js';

const MOST_MOVES = 12;

/** @typedef {import('../study/tree.js').MoveNode} MoveNode */

/** @param {import('./engine.js').Engine} engine @param {(moves: string[]) => unknown} play */
export function createVerdict(engine, play) {
  const words = text.analysis;
  const toggle = h('input', { type: 'checkbox', role: 'switch', 'aria-label': words.engine });
  toggle.onchange = async () => {
    const { checked } = toggle;
    if (checked) await ensurePlayer().catch(reportFailure);
    engine.switchTo(checked);
  };
  const status = h('div', { class: 'status' });
  const share = h('span');
  const gauge = h('div', { class: 'gauge', 'aria-hidden': 'true' }, share);
  const line = h('div', { class: 'best-line' });

  /** @param {MoveNode} node */
  function progress(node) {
    const { analysis } = engine;
    if (!node.turn) return [ending(node.game)];
    if (!engine.isOn) return [words.off];
    if (!analysis) return [engine.isThinking && words.thinking];
    const deeper = button(words.deeper, () => engine.goDeeper(), { class: 'link', id: 'deeper' });
    const depth = analysis.exact ? words.exact : words.depth(analysis.depth);
    return [depth, engine.isThinking && ` · ${words.thinking}`, engine.canGoDeeper && deeper];
  }

  /** @param {MoveNode} node */
  function bestLine(node) {
    const { analysis, failure } = engine;
    const pass =
      mustPass(node.game) && button(text.pass, () => play(['pass']), { class: 'primary' });
    if (failure) {
      const why = isApiError(failure, 'rate_limited') ? words.rateLimited : errorMessage(failure);
      const retry = button(text.tryAgain, () => engine.study(node), { class: 'link' });
      return [pass, h('p', { class: 'note bad', role: 'alert' }, why, retry)];
    }
    if (pass) return [pass];
    if (!me) return [h('p', { class: 'note' }, words.asGuest)];
    const moves = analysis?.line.slice(0, MOST_MOVES) ?? [];
    const buttons = moves.map((move, index) =>
      button(moveName(move), () => play(moves.slice(0, index + 1)), { id: `best-${index}` }),
    );
    return buttons.length ? [h('span', { class: 'note' }, words.bestLine), ...buttons] : [];
  }

  return {
    element: h('div', { class: 'verdict' }, status, toggle, gauge, line),
    /** @param {MoveNode} node */
    show(node) {
      const { analysis } = engine;
      const { game } = node;
      const score = analysis && analysis.moves[0].score * (node.turn === 'first' ? 1 : -1);
      const isProved = !!analysis?.exact || Number.isInteger(score);
      const title = score === undefined ? headline(game) : outlook(game, score, isProved);
      toggle.checked = engine.isOn;
      fill(status, h('h2', {}, title), h('p', {}, progress(node)));
      fill(line, bestLine(node));
      gauge.classList.toggle('idle', score === undefined && !node.result && !engine.isThinking);
      // While the first answer is awaited the gauge stays where it was, so that it does not jump.
      if (score !== undefined || !engine.isThinking) share.style.width = `${shareOf(node, score)}%`;
    },
  };
}

/** The first seat's part of the gauge, in percent. @param {MoveNode} node */
function shareOf({ kind, result }, score = 0) {
  if (result?.winner) return result.winner === 'first' ? 100 : 0;
  const { minRange = 1 } = moduleOf(kind).analysis ?? {};
  return 50 + 50 * Math.tanh(score / (1.5 * minRange));
}
