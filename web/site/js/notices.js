// Short-lived messages: toasts on the screen, and announcements for screen readers.

import { ApiError, NetworkError } from './api/http.js';
import { byId } from './dom.js';
import { text } from './text/language.js';

const TOAST_MILLIS = 7000;
let toastTimer = 0;

/** Shows a message for a few seconds. An empty message hides the toast. @param {string} message */
export function toast(message) {
  byId('toast').textContent = message;
  clearTimeout(toastTimer);
  if (message) toastTimer = setTimeout(toast, TOAST_MILLIS, '');
}

/** Has a screen reader speak a message that is not displayed. @param {string} message */
export function announce(message) {
  byId('announcer').textContent = message;
}

/** The message for an error, in the user's language. @param {unknown} error */
export function errorMessage(error) {
  if (error instanceof ApiError) {
    return text.problems[error.problem.code] ?? text.otherProblem(error.problem);
  }
  if (error instanceof NetworkError) return text.unreachable;
  console.error(error);
  return text.broken;
}

/** Shows an error as a toast, except the abort caused by leaving a view. @param {unknown} error */
export function reportFailure(error) {
  if (!(error instanceof DOMException && error.name === 'AbortError')) toast(errorMessage(error));
}
