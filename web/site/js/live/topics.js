// What a player should be told about one of their games, and in which words.

import { hasClock, isChallenged, isMyTurn, isOver, otherSeat, playedPlies } from '../game.js';
import { problemMessage } from '../messages.js';
import { moveName, occupantName } from '../text/describe.js';
import { text } from '../text/language.js';
import { ending, verdict } from '../text/outcome.js';

/** An ending is no longer news after this long. */
const NEWS_MILLIS = 14 * 86_400_000;

/** @typedef {'challenge' | 'start' | 'turn' | 'draw' | 'declined' | 'ending'} Topic */

/**
 * The one thing to say of a game as it stands. Nobody waits in a game at one screen, or against
 * the CPU without a clock, so such a game has none. Nor is a result news once it is void.
 * @param {Api.Game} game
 * @returns {Topic | null}
 */
export function topicOf(game) {
  if (game.options.hotseat || !hasClock(game) || game.void_reason) return null;
  if (isOver(game)) {
    const age = Date.now() - Date.parse(game.ended_at ?? '');
    return age < NEWS_MILLIS && !isEndedByMe(game) ? 'ending' : null;
  }
  if (game.status === 'waiting') return isChallenged(game) ? 'challenge' : null;
  if (game.draw_offer && game.draw_offer !== game.you) return 'draw';
  if (isMyTurn(game)) return 'turn';
  return playedPlies(game) === 0 ? 'start' : null;
}

/** Whether a topic ends once it is seen. The others last until the player acts. @param {Topic} topic */
export const isNews = (topic) => ['start', 'declined', 'ending'].includes(topic);

/** @param {Api.Game} game */
const isEndedByMe = ({ result, you, aborted_by }) =>
  result ? result.reason === 'resigned' && result.winner !== you : aborted_by === you;

/** @param {Topic} topic @param {Api.Game} game */
export function describeTopic(topic, game) {
  const words = text.notices;
  const opponent = occupantName(game, otherSeat(game.you ?? 'first'));
  const isOpening = topic === 'start' || (topic === 'turn' && playedPlies(game) < 2);
  if (isOpening && game.tournament) return words.paired(opponent);
  if (isOpening && topic === 'turn') return words.startAndTurn(opponent);
  if (topic !== 'ending') return words[topic](opponent);
  const outcome = `${verdict(game)}${text.fullStop} ${ending(game) ?? ''}`.trim();
  return game.seats.first && game.seats.second ? words.ending(opponent, outcome) : outcome;
}

/** Says that a move has yet to be sent, or why it was refused. @param {import('./outbox.js').Letter} letter */
export function describeLetter({ move, refusal }) {
  const words = text.notices;
  if (!refusal) return words.unsent(moveName(move));
  return words.refused(moveName(move), words.tooLate[refusal.code] ?? problemMessage(refusal));
}
