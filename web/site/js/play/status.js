// Sentences about a game: whose turn it is, the last move, and how the game ended.

import {
  isChallenged,
  isCpu,
  isMyTurn,
  isOver,
  moverAt,
  mustPass,
  otherSeat,
  SEATS,
} from '../game.js';
import { moduleOf } from '../kinds.js';
import { occupantName, sideName, signed, timeControl } from '../text/describe.js';
import { text } from '../text/language.js';

/**
 * Whether to call a seat "you". Two players at one screen are both called by their sides.
 * @param {Api.Game} game
 * @param {Api.Seat | null} seat
 */
const isMe = (game, seat) => seat !== null && seat === game.you && !game.options.hotseat;

/** The main line of the status, such as "Your turn". @param {Api.Game} game */
export function headline(game) {
  const words = text.status;
  const { turn, result, you } = game;
  if (game.status === 'waiting') {
    const challenged = game.options.opponent;
    const host =
      [game.seats.first, game.seats.second].find((name) => name && name !== challenged) ?? '';
    if (isChallenged(game)) return words.challengedBy(host);
    if (challenged) return words.awaitingAnswer(challenged);
    return you ? words.awaitingAnyone : words.seeking(host);
  }
  if (turn) {
    if (isMe(game, turn)) return mustPass(game) ? words.youMustPass : words.yourTurn;
    if (isCpu(game, turn)) return words.thinking(occupantName(game, turn));
    return (isMyTurn(game) && mustPass(game) ? words.mustPass : words.turnOf)(
      occupantName(game, turn),
    );
  }
  if (!result) return game.imported ? words.unfinishedRecord : words.aborted;
  if (!result.winner) return words.drawn;
  if (isMe(game, result.winner)) return words.youWin;
  return isMe(game, otherSeat(result.winner))
    ? words.youLose
    : words.wins(occupantName(game, result.winner));
}

/** The last move as a sentence, or "" before the first. @param {Api.Game} game */
export function lastMove(game) {
  const move = game.moves.at(-1);
  if (!move) return '';
  const mover = moverAt(game, game.ply - 1);
  const who = isMe(game, mover) ? text.status.you : occupantName(game, mover);
  if (move === 'pass') return text.status.passed(who);
  return (moduleOf(game.kind).words().played ?? text.status.played)(who, move);
}

/**
 * Both sides' counts, such as their discs, as sentences for a screen reader.
 * @param {Api.Game} game
 */
export const counts = ({ kind, state }) =>
  SEATS.flatMap((seat) => {
    const count = moduleOf(kind).count?.(state, seat);
    return count ? `${sideName(kind, seat)} ${count.label}${text.fullStop}` : [];
  });

/** The sentences under the headline. @param {Api.Game} game @param {Api.Game} [before] */
export function details(game, before) {
  const { draw_offer: offerer, you, rating_change: ratings } = game;
  const words = text.status;
  const sentences = isOver(game)
    ? [
        ending(game),
        you && ratings && words.ratingChange(signed(ratings[you])),
        game.rematch && before?.rematch === null && words.rematchOffered,
      ]
    : [
        game.status === 'waiting' && terms(game),
        offerer &&
          (offerer === you ? words.youOfferDraw : words.offersDraw(occupantName(game, offerer))),
      ];
  return sentences.flatMap((sentence) => sentence || []);
}

/** The time control, and whether the game is rated. @param {Api.Game} game */
const terms = (game) =>
  `${timeControl(game.options.time)} · ${game.counted ? text.play.rated : text.play.casual}`;

/** How a finished game ended: its score, or the reason. @param {Api.Game} game */
function ending(game) {
  if (!game.result) return '';
  const { reason, winner, score } = game.result;
  const leader = winner ?? 'first';
  const viewpoint = game.options.hotseat ? leader : (game.you ?? leader);
  /** @param {Api.Counts} counts */
  const formatScore = (counts) => `${counts[viewpoint]}–${counts[otherSeat(viewpoint)]}`;
  const ownSentence = moduleOf(game.kind).describeEnding?.(game, formatScore);
  if (ownSentence) return ownSentence;
  if (score) return text.status.score(formatScore(score));
  const loser = otherSeat(leader);
  return text.status.reasons[reason]?.(
    isMe(game, loser) ? text.status.you : occupantName(game, loser),
  );
}

/** Why the viewer cannot move on the board now, or null if they can. @param {Api.Game} game */
export function whyNoMove(game) {
  const { refusals } = text;
  if (isOver(game)) return refusals.over;
  if (game.status === 'waiting') return refusals.notStarted;
  if (!game.you) return refusals.watching;
  if (!isMyTurn(game)) return refusals.notYourTurn;
  return mustPass(game) ? refusals.mustPass : null;
}
