// Sentences about how a game ended.

import { moverAt, otherSeat } from '../game.js';
import { moduleOf } from '../kinds.js';
import { occupantName } from './describe.js';
import { text } from './language.js';

/**
 * Whether to call a seat "you". Two players at one screen are both called by their sides.
 * @param {Api.Game} game
 * @param {Api.Seat | null} seat
 */
export const isMe = (game, seat) => seat !== null && seat === game.you && !game.options.hotseat;

/** A seat as the subject of a sentence. @param {Api.Game} game @param {Api.Seat} seat */
export const subject = (game, seat) =>
  isMe(game, seat) ? text.outcome.you : occupantName(game, seat);

/** Who won a game that is over, such as "You win". @param {Api.Game} game */
export function verdict(game) {
  const words = text.outcome;
  if (game.tournament && game.abort_reason === 'no_first_move') return words.forfeited;
  if (!game.result) return game.imported ? words.unfinishedRecord : words.aborted;
  const { winner } = game.result;
  if (!winner) return words.drawn;
  if (isMe(game, winner)) return words.youWin;
  return isMe(game, otherSeat(winner)) ? words.youLose : words.wins(occupantName(game, winner));
}

/** Why a game was called off, if that is known. @param {Api.Game} game */
function whyAborted(game) {
  const { abort_reason: reason, aborted_by: seat } = game;
  if (reason === 'no_first_move' && !game.options.hotseat) {
    return text.outcome.noFirstMove(subject(game, moverAt(game, game.ply)));
  }
  const phrase = text.outcome.abortReasons[reason ?? ''];
  return phrase?.(seat ? subject(game, seat) : text.outcome.someone);
}

/** How a game that is over ended: its score, or the reason. @param {Api.Game} game */
export function ending(game) {
  if (!game.result) return whyAborted(game);
  const { reason, winner, score } = game.result;
  const leader = winner ?? 'first';
  const viewpoint = game.options.hotseat ? leader : (game.you ?? leader);
  /** @param {Api.Counts} counts */
  const formatScore = (counts) => `${counts[viewpoint]}–${counts[otherSeat(viewpoint)]}`;
  const isEntered = reason === 'recorded' && game.options.real_board;
  const why = isEntered
    ? text.outcome.entered
    : text.outcome.reasons[reason]?.(subject(game, otherSeat(leader)));
  const points = score && text.outcome.score(formatScore(score));
  if (reason !== 'completed') return [why, points].filter(Boolean).join(' ');
  return moduleOf(game.kind).describeEnding?.(game, formatScore) || points || why;
}
