// Links by which new people sign up.

import { note, submitButton, textField } from '../account/fields.js';
import { dateAndTime, showLink } from '../account/link.js';
import { caption, rowList } from '../account/rows.js';
import { get, post, remove } from '../api/http.js';
import { h } from '../dom.js';
import { button, card, form } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { pagedList } from '../parts/paged.js';
import { text } from '../text/language.js';
import { explainToAdmin } from './refusals.js';

/** @typedef {Api.Schema<'Invitation'>} Invitation */

/** @param {Invitation} invitation */
function show(invitation) {
  const words = text.invitations;
  return showLink(
    words.one,
    words.aboutLink(invitation.uses_left),
    invitation,
    invitation.invitation,
  );
}

/** @param {import('../router.js').ViewContext} context */
export async function invitationsSection({ memory, signal }) {
  const words = text.invitations;
  const list = pagedList(
    'invitations',
    memory,
    (cursor) => get('/v1/admin/invitations', { query: { cursor }, signal }).catch(explainToAdmin()),
    (invitations) => rowList(invitations.map(row), words.none),
  );

  /** @param {Invitation} invitation @returns {Node} */
  function row(invitation) {
    const { id, uses, uses_left, expires_at } = invitation;
    async function revoke() {
      const end = () =>
        remove('/v1/admin/invitations/{id}', { path: { id } }).catch(
          explainToAdmin({ not_found: words.gone }),
        );
      await showDialog(words.confirmRevoke, [note(words.aboutRevoking)], words.revoke, end);
      await list.refresh();
      if (document.activeElement === document.body) list.element.focus();
    }
    return h(
      'li',
      { class: 'row' },
      caption([words.left(uses_left, uses)], [text.link.expires(dateAndTime(expires_at))]),
      h(
        'span',
        { class: 'row' },
        button(words.show, () => show(invitation), { id: `show-${id}` }),
        button(words.revoke, revoke, { id: `revoke-${id}` }),
      ),
    );
  }

  const [server] = await Promise.all([get('/v1/server', { signal }), list.refresh()]);
  const about = server.signup === 'open' ? words.signUpIsOpen : words.about;
  return [
    card(words.invite, note(about), inviteForm(list.refresh)),
    card(words.open, list.element),
  ];
}

/** @param {() => unknown} refresh */
function inviteForm(refresh) {
  const words = text.invitations;
  const uses = textField(words.uses, {
    type: 'number',
    name: 'uses',
    min: 1,
    max: 10_000,
    value: 1,
  });
  const days = textField(words.days, { type: 'number', name: 'days', min: 1, max: 365, value: 7 });
  async function invite() {
    const body = { uses: Number(uses.value()), days: Number(days.value()) };
    const invitation = await post('/v1/admin/invitations', { body }).catch(
      explainToAdmin({ limit_reached: words.tooMany }),
    );
    refresh();
    await show(invitation);
  }
  const fields = [uses.element, days.element, submitButton(words.make)];
  return form(invite, h('div', { class: 'input-group' }, fields));
}
