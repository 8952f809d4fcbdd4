// Short-lived messages: toasts on the screen, and announcements for screen readers.

import { ApiError, isApiError, NetworkError } from './api/http.js';
import { byId } from './dom.js';
import { text } from './text/language.js';

const TOAST_MILLIS = 7000;
let toastTimer = 0;

/** Something that the user asked for cannot be done. The message is in their language. */
export class Refusal extends Error {}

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

/** @param {Api.Problem} problem */
export const problemMessage = (problem) =>
  text.problems[problem.code] ?? text.otherProblem(problem);

/** The message for an error, in the user's language. @param {unknown} error */
export function errorMessage(error) {
  if (error instanceof ApiError) return problemMessage(error.problem);
  if (error instanceof Refusal) return error.message;
  if (error instanceof NetworkError) return text.unreachable;
  console.error(error);
  return text.broken;
}

/** Whether an error only says that the view was left. @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === 'AbortError';

/** Shows an error that has no place of its own as a toast. @param {unknown} error */
export function reportFailure(error) {
  // A token that has ended leads to the sign-in view, which says so.
  if (!isAbort(error) && !isApiError(error, 'unauthorized')) toast(errorMessage(error));
}
