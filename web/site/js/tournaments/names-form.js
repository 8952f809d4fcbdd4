// The form in which the director of an event on real boards pastes the entrants' names.

import { isApiError, post } from '../api/http.js';
import { fill, h } from '../dom.js';
import { errorMessage, isAbort, Refusal } from '../messages.js';
import { field, form } from '../parts/controls.js';
import { text } from '../text/language.js';
import { nameIn, readNameList, textColumns } from './name-list.js';

/** How many names the preview spells out. */
const PREVIEW_NAMES = 6;

/** @param {import('./live-tournament.js').LiveTournament} live */
export function createNamesForm(live) {
  const words = text.names;
  const pasted = h('textarea', { name: 'names', rows: 3, required: true, spellcheck: 'false' });
  const label = field('', pasted);
  const asMembers = h('input', { type: 'checkbox', checked: live.tournament.counted });
  const [columns, preview] = [
    h('fieldset', { hidden: true }),
    h('p', { class: 'note list-footer' }),
  ];
  const outcome = h('div', { class: 'stack list-footer', role: 'status' });
  /** @type {Set<number>} */
  let leftOut = new Set();
  /** What the last heading said of the columns. */
  let suggested = '';

  const entries = () =>
    readNameList(pasted.value).rows.map(({ line, cells }) => ({
      line,
      name: nameIn(cells, leftOut),
    }));

  function drawPreview() {
    const found = textColumns(readNameList(pasted.value).rows);
    columns.hidden = found.length < 2;
    if (columns.hidden) leftOut.clear();
    const boxes = found.map(({ index, sample }) => {
      const onchange = () => {
        if (!leftOut.delete(index)) leftOut.add(index);
        drawPreview();
      };
      const box = {
        type: 'checkbox',
        id: `column-${index}`,
        checked: !leftOut.has(index),
        onchange,
      };
      return h('label', { class: 'check' }, h('input', box), sample);
    });
    fill(columns, h('legend', {}, words.columns), h('div', { class: 'row' }, boxes));
    const names = entries().map(({ name }) => name);
    const spelt = [...names.slice(0, PREVIEW_NAMES), ...(names[PREVIEW_NAMES] ? ['…'] : [])];
    fill(preview, names.length > 0 && words.preview(names.length, spelt.join(' / ')));
  }

  /** @param {string} name */
  async function enter(name) {
    const send = (/** @type {Api.Schema<'NewEntrant'>} */ body) =>
      post('/v1/tournaments/{id}/entrants', { ...live.requestOptions, body });
    if (!asMembers.checked) return send({ name });
    return send({ player: name }).catch((error) => {
      if (isApiError(error, 'not_found')) return send({ name });
      throw error;
    });
  }

  /** Whatever is not entered stays in the field, as it was typed. */
  async function enterAll() {
    const waiting = entries();
    if (waiting.length === 0) throw new Refusal(words.noNames);
    const present = new Set(live.standings.flatMap((it) => (it.withdrawn ? [] : it.name)));
    /** @type {{line: string, name: string, why: string}[]} */
    const refused = [];
    let [added, members] = [0, 0];
    pasted.readOnly = true;
    for (const [index, entry] of waiting.entries()) {
      try {
        const { name, guest } = await live.send(() => enter(entry.name));
        // The server takes a member's second entry for the first.
        if (present.has(name)) throw new Refusal(text.tournamentRefusals.nameTaken());
        present.add(name);
        added++;
        if (!guest) members++;
      } catch (error) {
        if (isAbort(error)) throw error;
        refused.push({ ...entry, why: errorMessage(error) });
      }
      pasted.value = [...refused, ...waiting.slice(index + 1)].map(({ line }) => line).join('\n');
    }
    pasted.readOnly = false;
    drawPreview();
    const reasons = refused.map(({ line, name, why }) => h('li', {}, `${name || line}: ${why}`));
    fill(
      outcome,
      added > 0 && h('p', { class: 'good' }, words.added(added, members)),
      refused.length > 0 && h('div', { class: 'warning' }, words.refused, h('ul', {}, reasons)),
    );
    await live.refresh();
    if (added > 0 && live.tournament.status === 'running') outcome.append(h('p', {}, words.late));
  }

  pasted.oninput = () => {
    const { otherColumns } = readNameList(pasted.value);
    if (otherColumns && `${otherColumns}` !== suggested) leftOut = new Set(otherColumns);
    suggested = `${otherColumns}`;
    drawPreview();
  };
  const element = form(
    enterAll,
    label,
    columns,
    preview,
    h('label', { class: 'check' }, asMembers, words.asMembers),
    h('p', { class: 'row' }, h('button', {}, words.add)),
    outcome,
  );
  element.classList.add('tools');
  return {
    element,
    /** @param {boolean} isOffered */
    show(isOffered) {
      element.hidden = !isOffered && !pasted.value;
      fill(label.children[0], live.tournament.status === 'open' ? words.label : words.lateLabel);
    },
  };
}
