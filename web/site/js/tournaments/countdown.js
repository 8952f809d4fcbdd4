// Times that count down by themselves.

import { serverNow } from '../api/http.js';
import { h } from '../dom.js';
import { reportFailure } from '../messages.js';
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
 * @param {() => Promise<unknown>} [onZero] is called when one has run out
 */
export function runCountdowns(root, signal, onZero) {
  function tick() {
    for (const time of root.querySelectorAll('time')) {
      const left = millisUntil(time.dateTime);
      if (time.textContent === formatClock(left)) continue;
      time.textContent = formatClock(left);
      if (left === 0) onZero?.().catch(reportFailure);
    }
  }
  const ticking = setInterval(tick, TICK_MILLIS);
  signal.addEventListener('abort', () => clearInterval(ticking));
  return tick;
}
