// Passing messages, for the eye and for screen readers.

import { Refusal, Unreachable } from './api/http.js';
import { fixture } from './dom.js';
import { text } from './text/language.js';

const TOAST_MILLIS = 7000;
let toastTimer = 0;

/** Shows a message for a while. The empty one clears it. @param {string} message */
export function toast(message) {
  fixture('toast').textContent = message;
  clearTimeout(toastTimer);
  if (message) toastTimer = setTimeout(toast, TOAST_MILLIS, '');
}

/** Tells a screen reader what others can see. @param {string} message */
export function announce(message) {
  fixture('announcer').textContent = message;
}

/** What went wrong, in words. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) {
    return text.problems[error.problem.code] ?? text.otherProblem(error.problem);
  }
  if (error instanceof Unreachable) return text.unreachable;
  console.error(error);
  return text.broken;
}

/** Shows an error, unless it only says that its view was left. @param {unknown} error */
export function report(error) {
  if (!(error instanceof DOMException && error.name === 'AbortError')) toast(explain(error));
}
