// The form in which records are pasted or chosen, and sent.

import { ApiError } from '../api/http.js';
import { upload } from '../api/upload.js';
import { fill, h } from '../dom.js';
import { knownModules } from '../kinds.js';
import { Refusal } from '../messages.js';
import { boundFields, field, form } from '../parts/controls.js';
import { ensurePlayer } from '../sign-up.js';
import { text } from '../text/language.js';
import { explainRejection } from './outcome.js';

/** The encodings offered for a file, by their WHATWG labels. */
const ENCODINGS =
  'UTF-8 UTF-16LE UTF-16BE Shift_JIS EUC-JP EUC-KR GBK Big5 Windows-1250 Windows-1251 Windows-1252';

/** The endings of a WTHOR database and of its lists of players and tournaments. */
const WTHOR_FILE = /\.(wtb|jou|trn)$/i;

/**
 * @param {Record<string, any>} memory the view's
 * @param {(outcome: Api.Imports | null) => unknown} onOutcome is given null when a new upload begins
 */
export function importForm(memory, onOutcome) {
  const words = text.imports;
  const prompt = knownModules()
    .find((module) => module.importPrompt)
    ?.importPrompt?.();
  const pasted = h('textarea', {
    name: 'record',
    rows: 7,
    spellcheck: 'false',
    placeholder: prompt?.example,
  });
  const chosen = h('input', { name: 'files', type: 'file', multiple: true });
  // Pasting clears the chosen files and choosing files clears the text, so only one is sent.
  pasted.oninput = () => Object.assign(chosen, { value: '' });
  chosen.onchange = () => Object.assign(pasted, { value: '' });
  memory.options ??= { encoding: '' };
  /** @type {[string, string][]} */
  const encodings = ENCODINGS.split(' ').map((name) => [name.toLowerCase(), name]);
  const { select } = boundFields(memory.options, () => {});
  const progress = h('div', { hidden: true });

  /** What to send. The server reads WTHOR's files joined end to end. */
  function body() {
    const files = [...(chosen.files ?? [])];
    if (files.length > 1 && !files.every(({ name }) => WTHOR_FILE.test(name))) {
      throw new Refusal(words.oneFile);
    }
    const blob = new Blob(files.length ? files : [pasted.value.trim()]);
    if (blob.size === 0) throw new Refusal(files.length ? words.emptyFile : words.nothing);
    return blob;
  }

  /** @param {number} fraction */
  function showProgress(fraction) {
    // The server reads the games once it has the whole file, and does not say how far it is.
    const [label, value] = fraction < 1 ? [words.sending, fraction] : [words.reading, null];
    fill(progress, field(label, h('progress', { value })));
    progress.hidden = false;
  }

  async function send() {
    onOutcome(null);
    const file = body();
    // Pasted text is always sent as UTF-8, so the choice applies only to a file.
    const encoding = (chosen.files?.length && memory.options.encoding) || undefined;
    await ensurePlayer();
    showProgress(0);
    try {
      await onOutcome(await upload('/v1/imports', { encoding }, file, showProgress));
    } catch (error) {
      const rejected = error instanceof ApiError && error.problem.rejected;
      if (!rejected) throw error;
      if (rejected.length > 1) await onOutcome({ imported: [], reflected: [], rejected });
      else throw new Refusal(rejected.length ? explainRejection(rejected[0]) : words.noGameFound);
    } finally {
      progress.hidden = true;
    }
  }

  return form(
    send,
    field(prompt?.label ?? words.paste, pasted),
    field(words.file, chosen),
    h('p', { class: 'note' }, words.formats),
    select('encoding', words.encoding, [['', words.detectEncoding], ...encodings]),
    h('button', { class: 'primary' }, text.study.review),
    progress,
  );
}
