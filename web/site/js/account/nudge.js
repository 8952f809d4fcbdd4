// Suggests a password to a player who has games to lose, and no way back to them but this browser.

import { get } from '../api/http.js';
import { h } from '../dom.js';
import { button } from '../parts/controls.js';
import { readStored, writeStored } from '../storage.js';
import { loadWords, text } from '../text/language.js';

const QUIET_MILLIS = 14 * 86_400_000;

/** Resolves to null if there is no need, or if that cannot be found out now. */
export async function passwordNudge() {
  if (Date.now() - readStored('nudged') < QUIET_MILLIS) return null;
  const status = await get('/v1/me/password').catch(() => null);
  if (!status || status.is_set) return null;
  await loadWords('aftermath');
  const words = text.nudge;
  function dismiss() {
    writeStored('nudged', Date.now());
    element.closest('main')?.focus({ preventScroll: true });
    element.remove();
  }
  const link = h('a', { href: '#/account' }, words.act);
  const later = button(words.later, dismiss, { class: 'quiet' });
  const element = h('p', { class: 'note' }, words.why, link, later);
  return element;
}
