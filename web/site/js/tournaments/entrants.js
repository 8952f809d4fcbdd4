// The list of entrants, and what the director can do with each.

import { badge, caption } from '../account/rows.js';
import { post, remove } from '../api/http.js';
import { h } from '../dom.js';
import { fetchKind } from '../kinds.js';
import { button } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { levelName, playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { editEntrant } from './entrant-dialog.js';
import { createNamesForm } from './names-form.js';
import { keyedRows, redraw } from './redraw.js';
import { isDirecting, isOnline, takesEntries } from './tournament.js';

/** @typedef {import('./live-tournament.js').LiveTournament} LiveTournament */

/** @param {LiveTournament} live */
export function createEntrants(live) {
  const words = text.entrants;
  const title = h('h2', { tabindex: -1 });
  const [list, empty] = [
    h('ol', { class: 'rows entrants' }),
    h('p', { class: 'muted' }, words.none),
  ];
  const [names, cpus] = [createNamesForm(live), h('div', { class: 'stack list-footer tools' })];
  const createRow = () => createEntrantRow(live, () => title.focus({ preventScroll: true }));
  const showRows = keyedRows(
    list,
    (/** @type {Api.Entrant} */ { id }) => id,
    createRow,
    live.signal,
  );
  /** @type {Api.KindInfo | undefined} */
  let kind;

  /** @param {Api.Entrant[]} entrants */
  function cpuButtons(entrants) {
    const absent = kind?.levels.filter(({ name }) => !entrants.some(({ cpu }) => cpu === name));
    const buttons = absent?.map(({ name }) =>
      button(`+ ${levelName(name)}`, () => enter(live, { cpu: name }), { id: `add-${name}` }),
    );
    const row = h('div', { class: 'row' }, buttons);
    return !!buttons?.length && h('fieldset', {}, h('legend', {}, words.addCpu), row);
  }

  async function show() {
    const { tournament } = live;
    const canAdd = isDirecting(tournament) && takesEntries(tournament);
    const entrants = await live.fetchEntrants();
    const offersCpus = canAdd && isOnline(tournament);
    if (offersCpus && kind?.kind !== tournament.kind) {
      kind = await fetchKind(tournament.kind, live.signal);
    }
    redraw(title, text.tournament.entrantCount(tournament.entrants));
    names.show(canAdd && !isOnline(tournament));
    redraw(cpus, offersCpus && cpuButtons(entrants));
    empty.hidden = entrants.length > 0;
    showRows(entrants);
  }
  const element = h('section', { class: 'stack' }, title, names.element, empty, list, cpus);
  return { element, show };
}

/** @param {LiveTournament} live @param {Api.Schema<'NewEntrant'>} body */
const enter = (live, body) =>
  live.command(() => post('/v1/tournaments/{id}/entrants', { ...live.requestOptions, body }));

/** @param {LiveTournament} live @param {() => void} onGone takes the focus from a row that has gone */
function createEntrantRow(live, onGone) {
  const words = text.entrants;
  const element = h('li', { class: 'row' });
  /** @type {Api.Entrant} */
  let entrant;

  async function strikeOut() {
    const input = { path: { id: live.tournament.id, entrant: entrant.id }, signal: live.signal };
    const send = () => live.command(() => remove('/v1/tournaments/{id}/entrants/{entrant}', input));
    const question = words.confirmStrikeOut(playerName(entrant.name));
    if (await showDialog(question, [], words.strikeOut, send)) onGone();
  }

  function withdraw() {
    const input = { ...live.requestOptions, body: { name: entrant.name } };
    const about = isOnline(live.tournament) ? words.withdrawOnline : words.withdrawBoard;
    const question = words.confirmWithdraw(playerName(entrant.name));
    return showDialog(question, [h('p', {}, about)], words.withdraw, () =>
      live.command(() => post('/v1/tournaments/{id}/withdraw', input)),
    );
  }

  function bringBack() {
    const { cpu, guest, name } = entrant;
    return enter(live, cpu ? { cpu } : guest ? { name } : { player: name });
  }

  /** @returns {[label: string, work: () => unknown] | null} */
  function mainAction() {
    const { tournament, standings } = live;
    if (!isDirecting(tournament)) return null;
    if (tournament.status === 'open') return [words.strikeOut, strikeOut];
    if (entrant.withdrawn) {
      return entrant.cpu || !isOnline(tournament) ? [words.bringBack, bringBack] : null;
    }
    const rounds = standings.find(({ name }) => name === entrant.name)?.rounds ?? [];
    const isUnpaired = rounds.length > 0 && rounds.every(({ result }) => result === 'missed');
    return isUnpaired && !entrant.seed ? [words.strikeOut, strikeOut] : [words.withdraw, withdraw];
  }

  /** @param {Api.Entrant} latest */
  function show(latest) {
    entrant = latest;
    const { tournament } = live;
    const { id, guest, cpu, rating, withdrawn, federation } = entrant;
    const name = playerName(entrant.name);
    const strength = federation.rating ?? rating;
    const details = [
      !guest && !cpu && !isOnline(tournament) && words.member,
      federation.country ?? null,
      !!strength && words.rating(Math.round(strength)),
    ];
    /** @param {string} key @param {string} label @param {() => unknown} work */
    const action = (key, label, work) =>
      button(label, work, { id: `${key}-${id}`, class: 'link', 'aria-label': `${label}: ${name}` });
    const main = mainAction();
    const canEdit = tournament.can_direct && (guest || !!tournament.total_discs);
    redraw(
      element,
      caption([name, withdrawn && badge(text.tournament.withdrawn)], details),
      canEdit && action('edit', words.edit, () => editEntrant(live, entrant)),
      main && action('act', ...main),
    );
  }
  return { element, show };
}
