// A tournament's downloads, and what its `.ELO` file still lacks.

import { note, textField } from '../account/fields.js';
import { caption } from '../account/rows.js';
import { patch, urlOf } from '../api/http.js';
import { h } from '../dom.js';
import { moduleOf } from '../kinds.js';
import { button, form } from '../parts/controls.js';
import { downloadLink } from '../parts/download.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { editEntrant } from './entrant-dialog.js';
import { redraw } from './redraw.js';

/** @typedef {import('./live-tournament.js').LiveTournament} LiveTournament */

const NEEDED = /** @type {const} */ (['number', 'surname', 'first_name', 'country']);

/** @param {LiveTournament} live */
export function createFiles(live) {
  const words = text.files;
  const [downloads, lacks] = [h('ul', { class: 'rows' }), h('div', { class: 'stack list-footer' })];
  const country = textField(words.country, { maxlength: 64, value: live.tournament.country });
  const saveCountry = () => {
    const input = { ...live.requestOptions, body: { country: country.value() } };
    return live.command(() => patch('/v1/tournaments/{id}', input));
  };
  const save = h('button', {}, text.directing.save);
  const countryForm = form(saveCountry, h('div', { class: 'input-group' }, country.element, save));
  const title = h('h2', {}, words.eloTitle);
  const elo = h('div', { class: 'stack' }, title, countryForm, lacks);

  /** @param {'csv' | 'elo' | 'pgn' | 'ndjson'} format @param {string} route */
  function download(format, route) {
    const { id, name } = live.tournament;
    const extension = format === 'elo' ? 'ELO' : format;
    const url = urlOf(`/v1/tournaments/{id}/${route}`, { id }, { format });
    const link = downloadLink(words.names[format], url, `${name}.${extension}`);
    return h('li', {}, caption([link], [words.about[format]]));
  }

  /** @param {{entrant: Api.Entrant, missing: string[]}} gap */
  function gapRow({ entrant, missing }) {
    const name = playerName(entrant.name);
    const edit = async () => {
      const latest = (await live.fetchEntrants()).find(({ id }) => id === entrant.id);
      await editEntrant(live, latest ?? entrant);
      if (!lacks.contains(document.activeElement))
        elo.querySelector('li')?.querySelector('button')?.focus();
    };
    const attributes = {
      id: `fill-${entrant.id}`,
      class: 'link',
      'aria-label': `${words.fillIn}: ${name}`,
    };
    const fillIn = live.tournament.can_direct && button(words.fillIn, edit, attributes);
    return h('li', {}, caption([name], missing), fillIn);
  }

  async function show() {
    const { kind, total_discs, can_direct, country: held } = live.tournament;
    const gaps = total_discs ? gapsIn(await live.fetchEntrants(), live.standings) : [];
    const isComplete = !!held && gaps.length === 0;
    const hasPgn = moduleOf(kind).recordFormat === 'pgn';
    redraw(downloads, download('csv', 'standings'), download(hasPgn ? 'pgn' : 'ndjson', 'export'));
    elo.hidden = !total_discs;
    countryForm.hidden = !can_direct;
    const rows = [
      !held && h('li', {}, caption([words.theTournament], [text.federation.fields.country])),
      ...gaps.map(gapRow),
      isComplete && download('elo', 'standings'),
    ];
    redraw(lacks, !isComplete && note(words.lacks), h('ul', { class: 'rows' }, rows));
  }
  const heading = h('h2', {}, words.title);
  return { element: h('section', { class: 'stack' }, heading, downloads, elo), show };
}

/**
 * The entrants for whom the `.ELO` file lacks something. It leaves out who withdrew without a game.
 * @param {Api.Entrant[]} entrants
 * @param {Api.Standing[]} standings
 */
function gapsIn(entrants, standings) {
  const listed = new Set(standings.flatMap((it) => (it.games > 0 || !it.withdrawn ? it.name : [])));
  const field = entrants.filter(({ name }) => listed.has(name));
  return field.flatMap((entrant) => {
    const { federation } = entrant;
    const missing = NEEDED.flatMap((key) => (federation[key] ? [] : text.federation.fields[key]));
    const twin = field.find((it) => it !== entrant && it.federation.number === federation.number);
    if (federation.number && twin) missing.push(text.files.sameNumber(playerName(twin.name)));
    return missing.length > 0 ? { entrant, missing } : [];
  });
}
