import { send } from '../api/http.js';
import { h } from '../dom.js';
import { reportFailure } from '../messages.js';

/** Long enough for a browser that first asks whether to save the file. */
const KEEP_MILLIS = 60_000;

/**
 * A link that saves an answer of the API. The page fetches it, because a plain link cannot send
 * the token that a private server asks for.
 * @param {string} label
 * @param {string} url
 * @param {string} download the file's name
 */
export function downloadLink(label, url, download) {
  async function save() {
    const href = URL.createObjectURL(await (await send(url, {})).blob());
    h('a', { href, download }).click();
    setTimeout(URL.revokeObjectURL, KEEP_MILLIS, href);
  }
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    save().catch(reportFailure);
  };
  return h('a', { href: `.${url}`, download, onclick }, label);
}
