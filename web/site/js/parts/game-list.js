// A list of games, each with its emblem, its players and a badge for its status or result.

import { gameAddress } from '../addresses.js';
import { h } from '../dom.js';
import { hasClock, isChallenged, isMyTurn, isOver, otherSeat, SEATS } from '../game.js';
import { date, kindName, occupantName, pairing, timeControl } from '../text/describe.js';
import { text } from '../text/language.js';
import { emblem } from './emblem.js';

/**
 * Draws games as a list of links.
 * @param {Api.Game[]} games
 * @param {string} whenEmpty
 * @param {string} [player] the player from whose point of view results are shown
 * @param {(id: string) => string} [address] where a game's link leads
 */
export function gameList(games, whenEmpty, player, address = gameAddress) {
  const items = games.map((game) => gameItem(game, address(game.id), player));
  return items.length ? h('ul', { class: 'games' }, items) : h('p', { class: 'muted' }, whenEmpty);
}

/** @param {Api.Game} game @param {string} href @param {string} [player] */
function gameItem(game, href, player) {
  const seat = SEATS.find((seat) => !game.options.hotseat && game.seats[seat] === player);
  const when = isOver(game)
    ? date(game.ended_at ?? game.created_at)
    : hasClock(game) && timeControl(game.options.time);
  const details = [
    kindName(game.kind),
    ...(game.imported ? [game.imported.event, game.imported.date] : [when]),
  ];
  const [label, tone] = statusBadge(game, seat);
  const summary = h(
    'span',
    { class: 'summary' },
    h('strong', {}, title(game, seat)),
    h('small', {}, details.filter(Boolean).join(' · ')),
  );
  const badge = h('span', { class: `badge ${tone ?? ''}` }, label);
  return h('li', {}, h('a', { href }, emblem(game.kind), summary, badge));
}

/** @param {Api.Game} game @param {Api.Seat} [seat] */
function title(game, seat) {
  if (game.options.hotseat && !game.imported) return text.start.opponents.hotseat;
  if (seat) return occupantName(game, otherSeat(seat));
  const host = game.status === 'waiting' && (game.seats.first ?? game.seats.second);
  return host || pairing(game);
}

/** @param {Api.Game} game @param {Api.Seat} [seat] @returns {[label: string, tone?: string]} */
function statusBadge(game, seat) {
  const { badges } = text;
  if (isChallenged(game)) return [badges.challenge, 'urgent'];
  if (game.status === 'waiting') return game.you ? [badges.waiting] : [badges.join, 'urgent'];
  if (isMyTurn(game)) return [badges.yourTurn, 'urgent'];
  if (!isOver(game)) return [game.you ? badges.theirTurn : badges.watch];
  if (!game.result) return [badges.aborted];
  const { winner, score } = game.result;
  const from = seat ?? 'first';
  const points = score ? ` ${score[from]}–${score[otherSeat(from)]}` : '';
  if (!winner) return [badges.drawn + points];
  if (!seat) return [points.trim() || badges.finished];
  return winner === seat ? [badges.won + points, 'good'] : [badges.lost + points, 'bad'];
}
