// The notices view: all that waits for the player, and how they want to be alerted.

import { gameAddress } from '../addresses.js';
import { connection } from '../api/connection.js';
import { fill, h } from '../dom.js';
import { setTitle } from '../header.js';
import { dismissNews, inbox, notices } from '../live/inbox.js';
import { outbox } from '../live/outbox.js';
import { canNotify, chime, readSettings, writeSettings } from '../live/signals.js';
import { boundFields, button, card } from '../parts/controls.js';
import { emblem } from '../parts/emblem.js';
import { kindName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ signal }) {
  const words = text.notices;
  const list = h('div', { class: 'stack' });
  const draw = () => {
    const all = notices();
    fill(
      list,
      all.length
        ? h('ul', { class: 'games' }, all.map(item))
        : h('p', { class: 'muted' }, words.none),
      all.some(({ isNews }) => isNews) && button(words.dismiss, dismissNews, { id: 'dismiss' }),
    );
  };
  for (const source of [inbox, outbox, connection]) {
    source.addEventListener('change', draw, { signal });
  }
  draw();
  setTitle(text.nav.notices);
  const heading = h('h1', {}, text.nav.notices);
  const waiting = h('section', { class: 'card stack' }, heading, list);
  return h('div', { class: 'narrow stack' }, waiting, settingsCard());
}

/** @param {import('../live/inbox.js').Notice} notice */
function item({ id, kind, message }) {
  const lines = [h('strong', {}, message), h('small', {}, kindName(kind))];
  return h('li', {}, h('a', { href: gameAddress(id) }, emblem(kind), lines));
}

function settingsCard() {
  const words = text.notices;
  const settings = readSettings();
  settings.system &&= canNotify() && Notification.permission === 'granted';
  const fields = h('div');
  const note = h('p', { class: 'note', role: 'status' }, !canNotify() && words.cannotNotify);
  const { checkbox } = boundFields(settings, async (name) => {
    if (name === 'system' && settings.system) {
      settings.system = (await Notification.requestPermission()) === 'granted';
      fill(note, !settings.system && words.blocked);
      draw();
    }
    writeSettings(settings);
    if (name === 'sound') chime();
  });
  const draw = () =>
    fill(fields, checkbox('sound', words.sound), canNotify() && checkbox('system', words.system));
  draw();
  return card(words.settings, fields, note);
}
