// What became of a file: the games that were read, and why the others were not.

import { reviewAddress } from '../addresses.js';
import { get } from '../api/http.js';
import { h } from '../dom.js';
import { gameList } from '../parts/game-list.js';
import { pagedList, pageOf } from '../parts/paged.js';
import { text } from '../text/language.js';

const PAGE_ROWS = 10;

/** @param {Api.Rejection} rejection */
export function explainRejection(rejection) {
  const words = text.imports;
  const { code, move_number: number, move, legal_moves: legal, line } = rejection;
  return [
    !!line && words.atLine(line),
    number && move && words.atMove(number, move),
    words.causes[code]?.(rejection.found ?? '') ?? words.otherCause(rejection),
    !!legal?.length && !legal.includes('pass') && words.legalMoves(legal),
  ]
    .filter(Boolean)
    .join('');
}

/**
 * @param {Api.Imports} outcome
 * @param {import('../router.js').ViewContext} context
 */
export async function drawOutcome({ imported, rejected, reflected }, { memory, signal }) {
  const words = text.imports;
  const reasons = pagedList(
    'rejected',
    memory,
    async (cursor) => pageOf(rejected, PAGE_ROWS, cursor),
    (items) =>
      h(
        'div',
        { class: 'stack note bad' },
        items.map((it) => h('p', {}, words.rejected(it.index + 1, explainRejection(it)))),
      ),
  );
  const mirrored = new Set(reflected);
  const remark = (/** @type {Api.Game} */ { id }) => mirrored.has(id) && words.reflectedGame;
  const games = pagedList(
    'read',
    memory,
    async (cursor) => {
      const { items, next } = pageOf(imported, PAGE_ROWS, cursor);
      const games = items.map((id) => get('/v1/games/{id}', { path: { id }, signal }));
      return { items: await Promise.all(games), next };
    },
    (games) => gameList(games, '', { address: reviewAddress, remark }),
  );
  await Promise.all([reasons.refresh(), games.refresh()]);
  return [
    h('h2', {}, words.summary(imported.length, rejected.length)),
    rejected.length > 0 && reasons.element,
    reflected.length > 0 && h('p', { class: 'note' }, words.reflected(reflected.length)),
    imported.length > 0 && games.element,
  ];
}
