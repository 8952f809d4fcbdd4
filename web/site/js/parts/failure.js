// An error, shown in the place of what failed or beside it.

import { ApiError } from '../api/http.js';
import { h } from '../dom.js';
import { errorMessage, Refusal } from '../messages.js';
import { text } from '../text/language.js';

/** Whether the same request could succeed later. @param {unknown} error */
const isTemporary = (error) =>
  error instanceof ApiError
    ? error.problem.status >= 429 || error.problem.status === 408
    : !(error instanceof Refusal);

/**
 * @param {unknown} error
 * @param {(event: Event) => unknown} retry
 * @param {boolean} [offersRetry] by default, only if the user need not change anything first
 */
export const failure = (error, retry, offersRetry = isTemporary(error)) =>
  h(
    'div',
    { class: 'failure' },
    h('span', { role: 'alert' }, errorMessage(error)),
    offersRetry && h('button', { type: 'button', onclick: retry }, text.tryAgain),
  );
