// The devices and programs that can act as the player.

import { get, post, remove } from '../api/http.js';
import { fill, h } from '../dom.js';
import { toast } from '../messages.js';
import { button, card, form } from '../parts/controls.js';
import { copyField } from '../parts/copy-field.js';
import { showDialog } from '../parts/dialog.js';
import { pagedList } from '../parts/paged.js';
import { showView } from '../router.js';
import { me, setPlayer } from '../session.js';
import { date } from '../text/describe.js';
import { text } from '../text/language.js';
import { disclosure, note, textField } from './fields.js';
import { dateAndTime, showLink } from './link.js';
import { explain } from './refusals.js';
import { badge, caption, rowList } from './rows.js';

/** @typedef {() => Promise<void>} Refresh */

/** @param {import('../router.js').ViewContext} context */
export async function devicesCard({ memory, signal }) {
  const words = text.devices;
  const list = pagedList(
    'tokens',
    memory,
    (cursor) => get('/v1/me/tokens', { query: { cursor }, signal }),
    (tokens) => rowList(tokens.map(row), ''),
  );

  /** @param {Api.Schema<'TokenInfo'>} token @returns {Node} */
  function row({ id, label, scope, current, created_at, last_used_at }) {
    const name = label ?? words.unnamed;
    async function revoke() {
      const end = () => remove('/v1/me/tokens/{id}', { path: { id } });
      await showDialog(words.confirmRevoke(name), [note(words.aboutRevoking)], words.revoke, end);
      await list.refresh();
      if (document.activeElement === document.body) list.element.focus();
    }
    const use = last_used_at ? words.lastUsed(dateAndTime(last_used_at)) : words.neverUsed;
    return h(
      'li',
      {},
      caption(
        [name, scope === 'play' && badge(words.playOnly)],
        [words.added(date(created_at)), !current && use],
      ),
      current
        ? badge(words.thisDevice, 'good')
        : button(words.revoke, revoke, { id: `token-${id}`, 'aria-label': words.revokeOne(name) }),
    );
  }

  async function linkDevice() {
    const link = await post('/v1/me/link');
    await showLink(words.link, words.aboutLink, link, link.recovery);
    await list.refresh();
  }

  await list.refresh();
  return card(
    words.title,
    list.element,
    h('p', { class: 'row' }, button(words.link, linkDevice)),
    disclosure(words.forBot, note(words.aboutBot), botTokenForm(list.refresh)),
    disclosure(words.ownToken, note(words.aboutOwnToken), ownToken()),
  );
}

/** @param {Refresh} refresh */
function botTokenForm(refresh) {
  const words = text.devices;
  const label = textField(words.botLabel, { name: 'label', maxlength: 64 });
  async function make() {
    const body = { label: label.value(), scope: 'play' };
    const { token } = await post('/v1/me/tokens', { body }).catch(
      explain({ invalid_request: words.invalidLabel, limit_reached: words.tooMany }),
    );
    label.input.value = '';
    refresh();
    await showDialog(words.tokenFor(body.label), [
      copyField(words.token, token ?? ''),
      note(words.shownOnce),
    ]);
  }
  return form(make, h('div', { class: 'input-group' }, label.element, h('button', {}, words.make)));
}

function ownToken() {
  const words = text.devices;
  const shown = h('div', { hidden: true });
  function reveal() {
    fill(shown, copyField(words.token, me?.token ?? ''));
    shown.hidden = false;
    shown.querySelector('input')?.focus();
  }
  async function replace() {
    const renew = async () => setPlayer({ ...me, ...(await post('/v1/me/token')) });
    if (!(await showDialog(words.confirmReplace, [], words.replace, renew))) return;
    await showView();
    toast(words.replaced);
  }
  const buttons = [button(words.show, reveal), button(words.replace, replace)];
  return h('div', { class: 'stack' }, shown, h('div', { class: 'row' }, buttons));
}
