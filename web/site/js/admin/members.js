// The list of members, and the form that adds one.

import { note, submitButton, textField } from '../account/fields.js';
import { dateAndTime, showLink } from '../account/link.js';
import { badge, caption, rowList } from '../account/rows.js';
import { saveQueryInAddress } from '../addresses.js';
import { get, post } from '../api/http.js';
import { h } from '../dom.js';
import { card, field, form } from '../parts/controls.js';
import { pagedList } from '../parts/paged.js';
import { date } from '../text/describe.js';
import { text } from '../text/language.js';
import { memberActions } from './member-actions.js';
import { explainToAdmin } from './refusals.js';

const PAGE_ROWS = 25;
const TYPING_PAUSE_MILLIS = 200;

/** @param {import('../router.js').ViewContext} context */
export async function membersSection({ query, memory, signal }) {
  const words = text.members;
  const search = h('input', { type: 'search', maxlength: 32, value: query.get('search') });
  const wanted = () => search.value.trim();
  const list = pagedList(
    'members',
    memory,
    (cursor) => {
      const query = { search: wanted() || undefined, limit: PAGE_ROWS, cursor };
      return get('/v1/admin/players', { query, signal }).catch(explainToAdmin());
    },
    (members) => rowList(members.map(row), words.noMatch),
  );

  async function refresh() {
    await list.refresh();
    if (document.activeElement === document.body) list.element.focus({ preventScroll: true });
  }

  /** @param {Api.Member} member @returns {Node} */
  function row(member) {
    const details = h(
      'details',
      { name: 'member', open: memory.opened === member.id },
      h('summary', {}, describe(member)),
      h('div', { class: 'row' }, memberActions(member, refresh)),
    );
    details.ontoggle = () => {
      if (details.open) memory.opened = member.id;
      else if (memory.opened === member.id) memory.opened = null;
    };
    return h('li', {}, details);
  }

  let typing = 0;
  search.oninput = () => {
    saveQueryInAddress({ search: wanted() });
    clearTimeout(typing);
    typing = setTimeout(list.restart, TYPING_PAUSE_MILLIS);
  };
  await list.refresh();
  return [
    card(words.add, addForm(list.refresh), note(words.aboutAdding)),
    card(text.admin.sections.members, field(words.search, search), list.element),
  ];
}

/** @param {Api.Member} member */
function describe({ name, role, disabled, has_password, created_at, last_seen_at }) {
  const words = text.members;
  const badges = [
    role !== 'player' && badge(words.roles[role] ?? role, 'good'),
    disabled && badge(words.disabled, 'bad'),
  ];
  const seen = last_seen_at ? words.lastSeen(dateAndTime(last_seen_at)) : words.notSeen;
  const details = [words.joined(date(created_at)), seen, !has_password && words.noPassword];
  return caption([name, ...badges], details);
}

/** @param {() => unknown} refresh */
function addForm(refresh) {
  const words = text.members;
  const name = textField(words.newName, { name: 'member', maxlength: 32 });
  async function add() {
    const link = await post('/v1/admin/players', { body: { name: name.value() } }).catch(
      explainToAdmin({ invalid_request: text.problems.invalid_name }),
    );
    name.input.value = '';
    refresh();
    await showLink(words.linkFor(link.name), words.aboutFirstLink, link, link.recovery);
  }
  return form(add, h('div', { class: 'input-group' }, name.element, submitButton(words.addButton)));
}
