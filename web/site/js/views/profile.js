// The profile view: a player's results, ratings and games.

import { passwordNudge } from '../account/nudge.js';
import { playerAddress } from '../addresses.js';
import { get, isApiError } from '../api/http.js';
import { h } from '../dom.js';
import { SEATS } from '../game.js';
import { setTitle } from '../header.js';
import { fetchKinds } from '../kinds.js';
import { isAbort } from '../messages.js';
import { lineChart } from '../parts/chart.js';
import { card } from '../parts/controls.js';
import { failure } from '../parts/failure.js';
import { gameList } from '../parts/game-list.js';
import { pagedList } from '../parts/paged.js';
import { recordTable, tally } from '../parts/records.js';
import { showView } from '../router.js';
import { me } from '../session.js';
import { loadStylesheet } from '../stylesheet.js';
import { date, kindName, playerName } from '../text/describe.js';
import { text } from '../text/language.js';

const GAME_ROWS = 10;
const CHART_POINTS = 100;
const RATING_STEP = 50;

/** Shows the failure of one part in its place, and leaves the others. @param {unknown} error */
function inPlace(error) {
  if (isAbort(error)) throw error;
  return failure(error, showView, true);
}

/** @param {import('../router.js').ViewContext} context */
export async function render(context) {
  const { memory, signal } = context;
  const words = text.profile;
  const profile = await findProfile(context);
  if (!profile) return missingPlayer(context.subject);
  const { name } = profile;
  const [isMine, isCpu] = [name === me?.name, name.startsWith('cpu:')];
  const games = pagedList(
    'games',
    memory,
    (cursor) => get('/v1/games', { query: { player: name, limit: GAME_ROWS, cursor }, signal }),
    (games) => gameList(games, words.noGames, { player: name }),
  );
  const rated = isCpu ? [] : Object.keys(profile.stats).filter((kind) => profile.stats[kind].games);
  const [offered, chartsOfRated, versus, nudge] = await Promise.all([
    fetchKinds(signal),
    Promise.all(rated.map((kind) => ratingChart(name, kind, signal).catch(inPlace))),
    me && !isMine && headToHead(me.name, name, signal).catch(inPlace),
    isMine && profile.total.games > 0 && passwordNudge(),
    games.refresh(),
    loadStylesheet('web/css/tables.css'),
    loadStylesheet('web/css/charts.css'),
  ]);
  const kinds = offered.map(({ kind }) => kind).filter((kind) => kind in profile.stats);
  const rows = kinds.map((kind) => ({ label: [kindName(kind)], record: profile.stats[kind] }));
  const challenge = `#/?${new URLSearchParams({ challenge: name })}`;
  const [href, label] = isMine ? ['#/account', words.account] : [challenge, words.challenge];
  const records = h(
    'section',
    { class: 'card stack' },
    h(
      'div',
      { class: 'heading' },
      h('h1', {}, playerName(name)),
      !isCpu && h('a', { class: 'button', href }, label),
      !isCpu &&
        h(
          'p',
          { class: 'note' },
          [words.roles[profile.role], words.since(date(profile.created_at))]
            .filter(Boolean)
            .join(' · '),
        ),
    ),
    recordTable(text.start.game, [
      ...rows,
      { label: [text.scoreboard.allKinds], record: profile.total },
    ]),
    versus,
    nudge,
  );
  const charts = kinds.flatMap((kind) => chartsOfRated[rated.indexOf(kind)] ?? []);
  setTitle(playerName(name));
  const left = h(
    'div',
    { class: 'stack' },
    records,
    charts.length > 0 && card(text.records.rating, charts),
  );
  return h('div', { class: 'columns' }, left, card(words.games, games.element));
}

/**
 * Fetches the profile, or null if nobody has the name. A link from a game says which seat it
 * means, and so still leads to its player after a change of name.
 * @param {import('../router.js').ViewContext} context
 */
async function findProfile({ subject, query, signal }) {
  const [id, seat] = [query.get('game'), SEATS.find((seat) => seat === query.get('seat'))];
  try {
    const seated =
      id && seat && (await get('/v1/games/{id}', { path: { id }, signal })).seats[seat];
    const name = seated || subject;
    const profile = await get('/v1/players/{name}', { path: { name }, signal });
    history.replaceState(history.state, '', playerAddress(profile.name));
    return profile;
  } catch (error) {
    if (isApiError(error, 'not_found')) return null;
    throw error;
  }
}

/** @param {string} name */
function missingPlayer(name) {
  const words = text.profile;
  setTitle(words.missing(name));
  const link = h('a', { class: 'button', href: '#/scoreboard' }, text.nav.scoreboard);
  const content = [h('p', {}, words.maybeRenamed), h('p', { class: 'row' }, link)];
  return h('div', { class: 'card narrow stack' }, h('h1', {}, words.missing(name)), content);
}

/** The viewer's record against another player. @param {string} name @param {string} other @param {AbortSignal} signal */
async function headToHead(name, other, signal) {
  const { total } = await get('/v1/players/{name}/versus/{other}', {
    path: { name, other },
    signal,
  });
  return total.games > 0 && h('p', {}, text.profile.versus, tally(total));
}

/** A player's latest ratings in one kind. @param {string} name @param {string} kind @param {AbortSignal} signal */
async function ratingChart(name, kind, signal) {
  const { items, next } = await get('/v1/players/{name}/ratings', {
    path: { name },
    query: { kind, order: 'newest', limit: CHART_POINTS },
    signal,
  });
  if (items.length === 0) return null;
  const ratings = items.map((point) => Math.round(point.rating)).reverse();
  // A single rating is drawn as a level line.
  const values = ratings.length > 1 ? ratings : [ratings[0], ratings[0]];
  const low = (Math.ceil(Math.min(...values) / RATING_STEP) - 1) * RATING_STEP;
  const high = (Math.floor(Math.max(...values) / RATING_STEP) + 1) * RATING_STEP;
  const voided = new Set(items.filter((point) => point.voided).map((point) => point.game));
  const label = (next ? text.profile.recentChart : text.profile.chart)(
    kindName(kind),
    values[values.length - 1],
    items.filter((point) => !voided.has(point.game)).length,
  );
  const chart = lineChart({ label, values, low, high, scale: [`${high}`, `${low}`] });
  return h('figure', { class: 'stack' }, h('figcaption', {}, label), chart.element);
}
