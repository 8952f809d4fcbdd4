// A list of games, each with its emblem, its players and a badge for its status or result.

import { gameAddress } from '../addresses.js';
import { h } from '../dom.js';
import { hasClock, isChallenged, isMyTurn, isOver, otherSeat, SEATS } from '../game.js';
import {
  date,
  kindName,
  marks,
  occasion,
  occupantName,
  pairing,
  sideName,
  timeControl,
} from '../text/describe.js';
import { text } from '../text/language.js';
import { emblem } from './emblem.js';

/**
 * @typedef {object} Options
 * @property {string} [player] whose results are shown, if not the viewer's
 * @property {(id: string) => string} [address] where a game's link leads
 * @property {(game: Api.Game) => string | false} [remark] is added to a game's details
 */

/**
 * Draws games as a list of links.
 * @param {Api.Game[]} games
 * @param {string} whenEmpty
 * @param {Options} [options]
 */
export function gameList(games, whenEmpty, options = {}) {
  const items = games.map((game) => gameItem(game, options));
  return items.length ? h('ul', { class: 'games' }, items) : h('p', { class: 'muted' }, whenEmpty);
}

/** @param {Api.Game} game @param {Options} options */
function gameItem(game, { player, address = gameAddress, remark }) {
  const named = SEATS.find((seat) => game.seats[seat] === player);
  const seat = game.options.hotseat || game.imported ? null : player ? named : game.you;
  const when = isOver(game)
    ? date(game.ended_at ?? game.created_at)
    : hasClock(game) && timeControl(game.options.time);
  const details = [
    kindName(game.kind),
    ...(game.imported ? occasion(game.imported) : [when]),
    game.options.opening && text.openingTerms,
    ...marks(game),
    remark?.(game),
  ];
  const [label, tone] = statusBadge(game, seat);
  const lines = [
    h('strong', {}, title(game, seat)),
    h('small', {}, details.filter(Boolean).join(' · ')),
  ];
  const badge = h('span', { class: `badge ${tone ?? ''}` }, label);
  return h('li', {}, h('a', { href: address(game.id) }, emblem(game.kind), lines, badge));
}

/** @param {Api.Game} game @param {Api.Seat | null} [seat] */
function title(game, seat) {
  if (game.options.hotseat && !game.imported) return text.start.opponents.hotseat;
  if (seat) return occupantName(game, otherSeat(seat));
  const host = game.status === 'waiting' && (game.seats.first ?? game.seats.second);
  return host || pairing(game);
}

/** @param {Api.Game} game @param {Api.Seat | null} [seat] @returns {[label: string, tone?: string]} */
function statusBadge(game, seat) {
  const { badges } = text;
  if (isChallenged(game)) return [badges.challenge, 'urgent'];
  if (game.status === 'waiting') return game.you ? [badges.waiting] : [badges.join, 'urgent'];
  if (game.you && game.draw_offer === otherSeat(game.you)) return [badges.drawOffer, 'urgent'];
  if (isMyTurn(game)) return [badges.yourTurn, 'urgent'];
  if (!isOver(game)) return [game.you ? badges.theirTurn : badges.watch];
  if (!game.result) return [badges.aborted];
  const { winner, score } = game.result;
  const from = seat ?? 'first';
  const points = score ? ` ${score[from]}–${score[otherSeat(from)]}` : '';
  if (!winner) return [badges.drawn + points];
  if (!seat) return [points.trim() || badges.wonBy(sideName(game.kind, winner))];
  const [fate, tone] = winner === seat ? [badges.won, 'good'] : [badges.lost, 'bad'];
  return game.void_reason ? [fate + points] : [fate + points, tone];
}
