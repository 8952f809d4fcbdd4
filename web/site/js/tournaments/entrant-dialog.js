// The dialog for an entrant's name, and for their details in a federation's rating list.

import { note, textField } from '../account/fields.js';
import { patch } from '../api/http.js';
import { h } from '../dom.js';
import { showDialog } from '../parts/dialog.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';

/** @param {import('./live-tournament.js').LiveTournament} live @param {Api.Entrant} entrant */
export function editEntrant(live, { id, name, guest, federation }) {
  const words = text.federation;
  /**
   * @param {'number' | 'surname' | 'first_name' | 'country' | 'rating'} key
   * @param {import('../dom.js').Attributes} [limits]
   */
  const detail = (key, limits = { maxlength: 64 }) =>
    textField(words.fields[key], { required: false, value: federation[key], ...limits });
  const newName = textField(text.entrants.name, { value: name, maxlength: 64 });
  const [surname, firstName] = [detail('surname'), detail('first_name')];
  const number = detail('number', { type: 'number', min: 1, max: 999_999 });
  const rating = detail('rating', { type: 'number', min: 0, max: 9999 });
  const country = detail('country', { maxlength: 64, placeholder: words.countryExample });
  const isNew = h('input', { type: 'checkbox', checked: federation.new });

  function save() {
    const count = (/** @type {string} */ digits) => (digits ? Number(digits) : null);
    const details = {
      number: count(number.value()),
      surname: surname.value(),
      first_name: firstName.value(),
      country: country.value(),
      rating: count(rating.value()),
      new: isNew.checked,
    };
    const body = { name: guest ? newName.value() : null, federation: details };
    const input = { path: { id: live.tournament.id, entrant: id }, body, signal: live.signal };
    return live.command(() => patch('/v1/tournaments/{id}/entrants/{entrant}', input));
  }

  const group = (/** @type {{element: Node}[]} */ fields) =>
    h(
      'div',
      { class: 'input-group' },
      fields.map(({ element }) => element),
    );
  const details = [
    note(words.about),
    group([surname, firstName]),
    group([number, country]),
    group([rating]),
    h('label', { class: 'check' }, isNew, words.isNew),
  ];
  const content = [guest && newName.element, ...(live.tournament.total_discs ? details : [])];
  return showDialog(playerName(name), content, text.directing.save, save);
}
