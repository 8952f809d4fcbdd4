// The explorer: what was played in the position on the board, and how those games ended.

import { reviewAddress } from '../addresses.js';
import { get, isApiError } from '../api/http.js';
import { fill, h } from '../dom.js';
import { SEATS } from '../game.js';
import { isAbort } from '../messages.js';
import { boundFields, button, field } from '../parts/controls.js';
import { failure } from '../parts/failure.js';
import { gameList } from '../parts/game-list.js';
import { openingName } from '../play/opening.js';
import { me } from '../session.js';
import { readStored, writeStored } from '../storage.js';
import { emptySquares } from '../study/positions.js';
import { moveName, sideName } from '../text/describe.js';
import { language, text } from '../text/language.js';
import { wait } from '../wait.js';

/** A position that is only stepped through is not looked up. */
const SETTLE_MILLIS = 120;
/** A narrower part of a bar has no room for its figure. */
const LEAST_LABELLED_PERCENT = 18;

/** @typedef {import('../study/tree.js').MoveNode} MoveNode */
/** @typedef {Pick<Api.Explored, 'games' | 'first_wins' | 'draws' | 'second_wins'>} Tally */

/**
 * @param {MoveNode} node
 * @param {(moves: string[]) => unknown} play
 * @param {AbortSignal} signal
 */
export function createExplorer(node, play, signal) {
  const words = text.explorer;
  const { kind } = node;
  /** @type {{source: string, player: string, seat: string}} */
  const filter = { source: 'all', player: me?.name ?? '', seat: '', ...readStored('explorer') };
  const { select } = boundFields(filter, onFilter);
  const name = h('input', { value: filter.player, maxlength: 32, autocapitalize: 'none' });
  name.onchange = () => {
    filter.player = name.value.trim();
    onFilter();
  };
  /** @type {[string, string][]} */
  const seats = SEATS.map((seat) => [seat, sideName(kind, seat)]);
  const whose = h(
    'div',
    { class: 'input-group' },
    field(words.player, name),
    select('seat', words.seat, [['', words.eitherSeat], ...seats]),
  );
  const [results, examples] = [h('div', { class: 'branches' }), h('div', { class: 'stack' })];
  const credit = h('p', { class: 'note' }, words.credit);
  /** The same games come up again along a line. @type {Map<string, Promise<Api.Game | null>>} */
  const games = new Map();
  let lookUp = new AbortController();
  signal.addEventListener('abort', () => lookUp.abort());

  function onFilter() {
    writeStored('explorer', filter);
    refresh();
  }

  async function refresh() {
    lookUp.abort();
    lookUp = new AbortController();
    const { signal } = lookUp;
    const { source, player, seat } = filter;
    whose.hidden = source !== 'player';
    if (!node.turn) return say(text.refusals.over);
    if (source === 'player' && !player) return say(words.namePlayer);
    results.ariaBusy = 'true';
    try {
      await wait(SETTLE_MILLIS, signal);
      const side = SEATS.find((it) => it === seat);
      const narrowed = source === 'player' ? { player, seat: side } : { source };
      const query = { kind, position: node.position, ...narrowed };
      await draw(await get('/v1/explorer', { query, signal }), signal);
    } catch (error) {
      if (isAbort(error)) return;
      say(isApiError(error, 'not_found') ? words.noPlayer(player) : failure(error, refresh));
    }
  }

  /** @param {string | Node} message */
  function say(message) {
    fill(results, message instanceof Node ? message : h('p', { class: 'muted' }, message));
    fill(examples);
    results.ariaBusy = 'false';
    credit.hidden = !node.opening;
  }

  /** @param {Api.Explored} explored @param {AbortSignal} signal */
  async function draw(explored, signal) {
    if (explored.games === 0) return say(node.ply === 0 ? words.empty : words.noGames);
    const from = node;
    const nameOf = (/** @type {Api.Opening | null} */ opening) =>
      opening && opening.name !== from.opening?.name ? openingName(opening) : '';
    const rows = explored.moves.map((branch, index) => {
      const row = h('span', {}, cells(moveName(branch.move), branch, nameOf(branch.opening)));
      // Until the next answer is there, the rows are those of the position before.
      return button(row, () => from === node && play([branch.move]), { id: `branch-${index}` });
    });
    fill(results, rows, h('p', {}, cells(words.total, explored)));
    results.ariaBusy = 'false';
    credit.hidden = !from.opening && !explored.moves.some((it) => it.opening);

    const found = await Promise.all(explored.examples.map(fetchGame));
    signal.throwIfAborted();
    const address = (/** @type {string} */ id) =>
      `${reviewAddress(id)}?empty=${emptySquares(from.state)}`;
    const shown = found.flatMap((game) => game ?? []);
    fill(
      examples,
      shown.length > 0 && [h('h3', {}, words.examples), gameList(shown, '', { address })],
    );
  }

  /** An example that cannot be had, perhaps because it was just deleted, is left out. @param {string} id */
  function fetchGame(id) {
    const request = () => get('/v1/games/{id}', { path: { id }, signal }).catch(() => null);
    const game = games.get(id) ?? request();
    games.set(id, game);
    return game;
  }

  /** @param {string} label @param {Tally} tally @param {string} [opening] */
  function cells(label, { games, first_wins, draws, second_wins }, opening) {
    const percents = [first_wins, draws, second_wins].map((it) => Math.round((100 * it) / games));
    const parts = ['first', 'drawn', 'second'].map((outcome, index) => {
      const percent = percents[index];
      const part = h(
        'span',
        { class: outcome },
        percent >= LEAST_LABELLED_PERCENT && `${percent}%`,
      );
      part.style.flexGrow = `${percent}`;
      return part;
    });
    const sides = SEATS.map((seat) => sideName(kind, seat));
    const spoken = words.tally(games, sides, percents);
    return [
      h('strong', {}, label),
      h('span', { class: 'count', 'aria-hidden': 'true' }, games.toLocaleString(language)),
      h('span', { class: 'bar', role: 'img', 'aria-label': spoken, title: spoken }, parts),
      !!opening && h('small', {}, opening),
    ];
  }

  const source = select('source', words.source, Object.entries(words.sources));
  const heading = h('div', { class: 'heading' }, h('h2', {}, words.title), source);
  return {
    element: h(
      'section',
      { class: 'card stack explorer' },
      heading,
      whose,
      results,
      examples,
      credit,
    ),
    /** @param {MoveNode} shown */
    show(shown) {
      node = shown;
      refresh();
    },
  };
}
