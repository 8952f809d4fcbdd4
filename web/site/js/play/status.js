// Sentences about a game: whose turn it is, the last move, and how the game ended.

import {
  isChallenged,
  isCpu,
  isMyTurn,
  isOver,
  moverAt,
  mustPass,
  otherSeat,
  playedPlies,
  SEATS,
} from '../game.js';
import { moduleOf } from '../kinds.js';
import { occupantName, sideName, timeControl } from '../text/describe.js';
import { text } from '../text/language.js';
import { ending, isMe, subject, verdict } from '../text/outcome.js';

/** The main line of the status, such as "Your turn". @param {Api.Game} game */
export function headline(game) {
  const words = text.status;
  const { turn, you, awaiting: challenged } = game;
  if (game.status === 'waiting') {
    const host =
      [game.seats.first, game.seats.second].find((name) => name && name !== challenged) ?? '';
    if (isChallenged(game)) return words.challengedBy(host);
    if (challenged)
      return you ? words.awaitingAnswer(challenged) : words.challenges(host, challenged);
    return you ? words.awaitingAnyone : words.seeking(host);
  }
  if (turn) {
    if (isMe(game, turn)) return mustPass(game) ? words.youMustPass : words.yourTurn;
    if (isCpu(game, turn)) return words.thinking(occupantName(game, turn));
    return (isMyTurn(game) && mustPass(game) ? words.mustPass : words.turnOf)(
      occupantName(game, turn),
    );
  }
  return verdict(game);
}

/** The last move as a sentence, or "" before the first. @param {Api.Game} game */
export function lastMove(game) {
  const move = game.moves.at(-1);
  if (!move) return '';
  if (playedPlies(game) <= 0) return text.status.given(move);
  const who = subject(game, moverAt(game, game.ply - 1));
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

/** The terms of a game that waits, or how one ended. @param {Api.Game} game */
export function details(game) {
  const { you, rating_change: changes } = game;
  if (game.status === 'waiting') {
    const { time, opening } = game.options;
    const counting = game.counted ? text.play.rated : text.notCounted;
    return [
      [timeControl(time), opening && text.openingTerms, counting].filter(Boolean).join(' · '),
    ];
  }
  const change =
    you &&
    changes &&
    text.status.ratingChange(Math.round(Math.abs(changes[you])), changes[you] > 0);
  const voided = game.void_reason && text.outcome.voided(game.void_reason);
  return isOver(game) ? [ending(game), change, voided].flatMap((sentence) => sentence || []) : [];
}

/**
 * The offer of a draw that stands, or what became of the last.
 * @param {Api.Game} game
 * @param {'declined' | 'withdrawn' | null} fate
 */
export function drawNews(game, fate) {
  const { draw_offer: offerer, you } = game;
  if (offerer && offerer === you) return text.status.youOfferDraw;
  if (offerer) return text.notices.draw(occupantName(game, offerer));
  return fate && you && text.notices[fate](occupantName(game, otherSeat(you)));
}

/** Where a rematch stands, if it has not been played. @param {Api.Game} [rematch] */
export function rematchNews(rematch) {
  const words = text.status;
  if (!rematch) return null;
  if (rematch.status === 'waiting') {
    const asker = SEATS.find((seat) => rematch.seats[seat] !== rematch.awaiting) ?? 'first';
    return words.rematchAsked(subject(rematch, asker));
  }
  const { abort_reason: reason, aborted_by: seat } = rematch;
  return words.noRematch[reason ?? '']?.(seat ? subject(rematch, seat) : text.outcome.someone);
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
