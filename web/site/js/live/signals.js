// The ways to reach a player who is not looking: a sound, and a system notification.

import { gameAddress, navigateTo } from '../addresses.js';
import { readStored, writeStored } from '../storage.js';
import { kindName } from '../text/describe.js';

/** @typedef {{sound: boolean, system: boolean}} Settings */

/** @returns {Settings} */
export const readSettings = () => ({ sound: true, system: false, ...readStored('alerts') });

/** @param {Settings} settings */
export const writeSettings = (settings) => writeStored('alerts', settings);

/** Browsers offer notifications only over HTTPS and on localhost, and some phones not at all. */
export const canNotify = () => isSecureContext && 'Notification' in window;

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page start its audio only while the user is doing something.
for (const event of ['click', 'keydown']) {
  addEventListener(event, () => {
    if (audio || !readSettings().sound) return;
    audio = new AudioContext();
    audio.suspend();
  });
}

/** Plays two short notes, if the sound is on. */
export function chime() {
  const context = audio;
  if (!context || !readSettings().sound) return;
  const now = context.currentTime;
  const [tone, volume] = [context.createOscillator(), context.createGain()];
  tone.frequency.setValueAtTime(660, now).setValueAtTime(880, now + 0.1);
  volume.gain.setValueAtTime(0.15, now).exponentialRampToValueAtTime(0.001, now + 0.4);
  tone.connect(volume).connect(context.destination);
  // Audio that keeps running drains a phone's battery.
  tone.onended = () => context.suspend();
  tone.start(now);
  tone.stop(now + 0.4);
  context.resume();
}

/** Shows a system notification, if they are on. @param {import('./inbox.js').Notice} notice */
export function notify({ id, kind, message }) {
  if (!readSettings().system || !canNotify()) return;
  try {
    const shown = new Notification(`${kindName(kind)} · Banmen`, { body: message, tag: id });
    shown.onclick = () => {
      focus();
      navigateTo(gameAddress(id));
      shown.close();
    };
  } catch {
    // Chrome on Android has the constructor, but allows only a service worker to notify.
  }
}
