// The profile view: a player's results, ratings and games.

import { get } from '../api/http.js';
import { h } from '../dom.js';
import { fetchKinds } from '../kinds.js';
import { lineChart } from '../parts/chart.js';
import { card } from '../parts/controls.js';
import { gameList } from '../parts/game-list.js';
import { paged } from '../parts/paged.js';
import { recordTable, tally } from '../parts/records.js';
import { setTitle } from '../router.js';
import { me } from '../session.js';
import { date, kindName, playerName } from '../text/describe.js';
import { text } from '../text/language.js';

const GAME_ROWS = 10;
const RATING_STEP = 50;

/** @param {import('../router.js').ViewContext} context */
export async function render({ subject, signal }) {
  const words = text.profile;
  const profile = await get('/v1/players/{name}', { path: { name: subject }, signal });
  const { name } = profile;
  const [isMine, isCpu] = [name === me?.name, name.startsWith('cpu:')];
  const [offered, ratings, versus, games] = await Promise.all([
    fetchKinds(signal),
    isCpu ? [] : allRatings(name, signal),
    me &&
      !isMine &&
      get('/v1/players/{name}/versus/{other}', { path: { name: me.name, other: name }, signal }),
    paged(
      (cursor) => get('/v1/games', { query: { player: name, limit: GAME_ROWS, cursor }, signal }),
      (games) => gameList(games, words.noGames, name),
    ),
  ]);
  const kinds = offered.map(({ kind }) => kind).filter((kind) => kind in profile.stats);
  const rows = kinds.map((kind) => ({ label: [kindName(kind)], record: profile.stats[kind] }));
  const challenge = `#/?${new URLSearchParams({ challenge: name })}`;
  const [href, label] = isMine ? ['#/account', text.account.title] : [challenge, words.challenge];
  const records = h(
    'section',
    { class: 'card stack' },
    h(
      'div',
      { class: 'heading' },
      h('h1', {}, playerName(name)),
      !isCpu && h('a', { class: 'button', href }, label),
      !isCpu && h('p', { class: 'note' }, words.since(date(profile.created_at))),
    ),
    recordTable(text.start.game, [
      ...rows,
      { label: [text.scoreboard.allKinds], record: profile.total },
    ]),
    versus && versus.total.games > 0 && h('p', {}, words.versus, tally(versus.total)),
  );
  const charts = kinds.flatMap(
    (kind) =>
      ratingChart(
        kind,
        ratings.filter((point) => point.kind === kind),
      ) ?? [],
  );
  setTitle(playerName(name));
  const left = h(
    'div',
    { class: 'stack' },
    records,
    charts.length > 0 && card(text.records.rating, charts),
  );
  return h('div', { class: 'columns' }, left, card(words.games, games));
}

/** @param {string} name @param {AbortSignal} signal */
async function allRatings(name, signal) {
  /** @type {Api.RatingPoint[]} */
  const points = [];
  /** @type {string | undefined} */
  let cursor;
  do {
    const query = { limit: 200, cursor };
    const { items, next } = await get('/v1/players/{name}/ratings', {
      path: { name },
      query,
      signal,
    });
    points.push(...items);
    cursor = next ?? undefined;
  } while (cursor);
  return points;
}

/** @param {string} kind @param {Api.RatingPoint[]} points */
function ratingChart(kind, points) {
  if (points.length === 0) return null;
  const ratings = points.map((point) => Math.round(point.rating));
  // A single rating is drawn as a level line.
  const values = ratings.length > 1 ? ratings : [ratings[0], ratings[0]];
  const low = (Math.ceil(Math.min(...values) / RATING_STEP) - 1) * RATING_STEP;
  const high = (Math.floor(Math.max(...values) / RATING_STEP) + 1) * RATING_STEP;
  const label = text.profile.chart(kindName(kind), values[values.length - 1], points.length);
  const chart = lineChart({ label, values, low, high, scale: [`${high}`, `${low}`] });
  return h('figure', { class: 'stack' }, h('figcaption', {}, label), chart.element);
}
