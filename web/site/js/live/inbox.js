// The signed-in player's games, and the notices that they give rise to.

import { isConnectionLost } from '../api/connection.js';
import { isAwaitingArrival, isOver } from '../game.js';
import { me, session } from '../session.js';
import { readStored, writeStored } from '../storage.js';
import { fateOfOffer } from './draws.js';
import { feed, onEveryGame, saveProgress } from './feed.js';
import { allLetters, dismissRefusal, letterFor } from './outbox.js';
import { describeLetter, describeTopic, isNews, topicOf } from './topics.js';

const MOST_SEEN = 500;

/** @typedef {import('./topics.js').Topic} Topic */
/** @typedef {{id: string, kind: string, message: string, isNews: boolean, isUrgent?: boolean}} Notice */

/** Dispatches `change`, and before that `happened` with a game that has something new to say. */
export const inbox = new EventTarget();

/** @type {Map<string, Api.Game>} */
const games = new Map();
/** The versions in which the opponent has just declined a draw. @type {WeakSet<Api.Game>} */
const declined = new WeakSet();
/** How far the player has seen each game, shared by all windows. @type {Map<string, unknown>} */
let seen = new Map(readStored('seen'));
let token = me?.token;

/** A game that is over changes when a rematch is asked for, but its ending is news only once. */
const stamp = (/** @type {Api.Game} */ game) => (isOver(game) ? 'over' : game.version);
const isSeen = (/** @type {Api.Game} */ game) => seen.get(game.id) === stamp(game);
const announceChange = () => inbox.dispatchEvent(new Event('change'));

/** @param {Api.Game} game @returns {Topic | null} */
function unseenTopic(game) {
  if (declined.has(game) && !isSeen(game)) return 'declined';
  const topic = topicOf(game);
  return topic && isNews(topic) && isSeen(game) ? null : topic;
}

/** The games that go on, and those whose ending the player has yet to see. The latest is first. */
export const currentGames = () =>
  [...games.values()]
    .filter((game) => !isOver(game) || unseenTopic(game))
    .sort((a, b) => b.updated_at.localeCompare(a.updated_at));

/** @type {(game: Api.Game, topic: Topic) => Notice} */
export const noticeOf = (game, topic) => ({
  id: game.id,
  kind: game.kind,
  message: describeTopic(topic, game),
  isNews: isNews(topic),
  isUrgent: isAwaitingArrival(game),
});

/** One notice for each game that has any. @returns {Notice[]} */
export function notices() {
  const unplayed = allLetters()
    .filter(({ refusal }) => refusal || isConnectionLost())
    .map((it) => ({ id: it.id, kind: it.kind, message: describeLetter(it), isNews: !!it.refusal }));
  const others = currentGames().flatMap((game) => {
    const topic = !letterFor(game.id) && unseenTopic(game);
    return topic ? noticeOf(game, topic) : [];
  });
  return [...unplayed, ...others];
}

/** Ends the news of some games. @param {string[]} ids */
export function markSeen(ids) {
  const unseen = ids.flatMap((id) => games.get(id) ?? []).filter((game) => !isSeen(game));
  if (unseen.length === 0) return;
  for (const game of unseen) seen.set(game.id, stamp(game));
  writeStored('seen', [...seen].slice(-MOST_SEEN));
  saveProgressIfAllSeen();
  announceChange();
}

/** Ends every notice that needs no answer. */
export function dismissNews() {
  const ids = notices().flatMap(({ id, isNews }) => (isNews ? id : []));
  ids.forEach(dismissRefusal);
  markSeen(ids);
}

/** The games that the view at this address tells of: one game, and a rematch that is not on. */
export function gamesInView() {
  const id = /^#\/(?:games|review)\/(\w+)/.exec(location.hash)?.[1];
  const rematch = id && games.get(games.get(id)?.rematch ?? '');
  const showsRematch = rematch && !rematch.turn && location.hash.startsWith('#/games/');
  return [...(id ? [id] : []), ...(showsRematch ? [rematch.id] : [])];
}

/** Takes in a version of a game, unless a later one is known. @param {Api.Game} game */
export function learn(game) {
  const before = games.get(game.id);
  if (!game.you || (before && before.version > game.version)) return;
  const isRepeat = before?.version === game.version;
  const isDeclined = isRepeat ? declined.has(before) : fateOfOffer(game, before) === 'declined';
  if (isDeclined) declined.add(game);
  games.set(game.id, game);
  const topic = isDeclined ? 'declined' : topicOf(game);
  if (topic && !isRepeat && isNewTopic(topic, game, before)) {
    inbox.dispatchEvent(new CustomEvent('happened', { detail: { game, topic } }));
  }
  announceChange();
}

/** @param {Topic} topic @param {Api.Game} game @param {Api.Game} [before] */
function isNewTopic(topic, game, before) {
  if (!before) return true;
  if (topic === 'draw' || topic === 'declined') return topic !== topicOf(before);
  return game.ply !== before.ply || game.status !== before.status;
}

/** The server repeats the endings since the saved progress, so an unseen one survives a reload. */
function saveProgressIfAllSeen() {
  if (!currentGames().some(isOver)) saveProgress();
}

onEveryGame(learn);
feed.addEventListener('progress', saveProgressIfAllSeen);
session.addEventListener('change', () => {
  if (token === me?.token) return;
  token = me?.token;
  games.clear();
  announceChange();
});
addEventListener('storage', ({ key }) => {
  if (!key?.endsWith('seen')) return;
  seen = new Map(readStored('seen'));
  announceChange();
});
