// Times that count down by themselves.

import { serverNow } from '../api/http.js';
import { h } from '../dom.js';
import { formatClock } from '../play/seats.js';

const TICK_MILLIS = 250;

/** @param {string} timestamp */
export const millisUntil = (timestamp) => Math.max(0, Date.parse(timestamp) - serverNow());

/** The time until a moment. It is empty until the next tick. @param {string} timestamp */
export const countdown = (timestamp) => h('time', { role: 'timer', datetime: timestamp });

/**
 * Keeps the countdowns inside `root` running. Returns the tick, to call after drawing one.
 * @param {Element} root
 * @param {AbortSignal} signal
 */
export function runCountdowns(root, signal) {
  function tick() {
    for (const time of root.querySelectorAll('time')) {
      const reading = formatClock(millisUntil(time.dateTime));
      if (time.textContent !== reading) time.textContent = reading;
    }
  }
  const ticking = setInterval(tick, TICK_MILLIS);
  signal.addEventListener('abort', () => clearInterval(ticking));
  return tick;
}
