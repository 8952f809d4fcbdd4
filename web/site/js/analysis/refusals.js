import { ApiError } from '../api/http.js';
import { Refusal } from '../messages.js';
import { text } from '../text/language.js';

/**
 * Rethrows the server's refusal of a line in the user's words.
 * @param {unknown} error
 * @param {string} otherwise the words for a refusal that is not about one move
 * @returns {never}
 */
export function refuseLine(error, otherwise) {
  if (!(error instanceof ApiError && [409, 422].includes(error.problem.status))) throw error;
  const words = text.setUp;
  const { code, detail, legal_moves: legal } = error.problem;
  const number = /^move (\d+)/.exec(detail)?.[1];
  if (number) throw new Refusal(words.badMove(number, legal ?? []));
  throw new Refusal(code === 'game_over' ? words.over : otherwise);
}
