// Shows a link that lets someone in: to scan, to send, or as a code to read out.

import { h, svg } from '../dom.js';
import { copyField } from '../parts/copy-field.js';
import { showDialog } from '../parts/dialog.js';
import { language, text } from '../text/language.js';
import { note, warning } from './fields.js';

/** The light border that a scanner needs, in squares. */
const QUIET_ZONE = 4;
const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {string} timestamp */
export const dateAndTime = (timestamp) =>
  new Date(timestamp).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });

/** Black on white in any colour scheme, which every scanner reads. @param {string[]} rows */
function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: run, index: x }) =>
        `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h${run.length}v1h-${run.length}z`,
    ),
  );
  return svg(
    'svg',
    { class: 'qr', viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': text.link.qr },
    svg('rect', { width: size, height: size, fill: '#fff' }),
    svg('path', { d: runs.join(''), fill: '#000' }),
  );
}

/** Why the link may not open on another device. @param {URL} link */
function doubt({ hostname, origin, pathname }) {
  const here = location.origin + location.pathname;
  if (origin + pathname !== here) return warning(text.link.otherAddress(here));
  return THIS_MACHINE.test(hostname) && warning(text.link.onlyHere);
}

/**
 * @param {string} title
 * @param {string} about what the link does
 * @param {{url: string, qr: string[], expires_at: string}} link
 * @param {string} code
 */
export const showLink = (title, about, { url, qr, expires_at }, code) =>
  showDialog(title, [
    // With the focus here, a dialog that is taller than a phone opens at its top.
    h('p', { tabindex: -1, autofocus: true }, about),
    doubt(new URL(url)),
    qr.length > 0 && qrCode(qr),
    copyField(text.link.link, url),
    h('p', { class: 'note' }, text.link.orCode, h('code', {}, code)),
    note(text.link.expires(dateAndTime(expires_at))),
  ]);
