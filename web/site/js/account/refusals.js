import { ApiError } from '../api/http.js';
import { Refusal } from '../messages.js';

/**
 * Makes a `catch` handler that says what an error's code means for one request: `forbidden` can be
 * a wrong password or a missing invitation. Other errors are rethrown unchanged.
 * @param {Wording.Table} messages by the code
 * @returns {(error: unknown) => never}
 */
export const explain = (messages) => (error) => {
  const message = error instanceof ApiError && messages[error.problem.code];
  throw message ? new Refusal(message) : error;
};
