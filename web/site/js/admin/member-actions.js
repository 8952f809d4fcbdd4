// What an admin can do to one member.

import { note, textField, warning } from '../account/fields.js';
import { showLink } from '../account/link.js';
import { playerAddress } from '../addresses.js';
import { patch, post, remove } from '../api/http.js';
import { h } from '../dom.js';
import { toast } from '../messages.js';
import { boundFields, button } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { me, setPlayerExternally } from '../session.js';
import { text } from '../text/language.js';
import { explainToAdmin } from './refusals.js';

/** @typedef {(member: Api.Member) => Promise<boolean>} Action resolves to whether it changed anything */

const refusals = () =>
  explainToAdmin({
    not_allowed: text.members.lastAdmin,
    not_found: text.members.gone,
    invalid_request: text.problems.invalid_name,
  });

/** @param {string} name @param {Api.Schema<'MemberChange'>} body */
async function change(name, body) {
  const member = await patch('/v1/admin/players/{name}', { path: { name }, body }).catch(
    refusals(),
  );
  if (name === me?.name) setPlayerExternally({ ...me, name: member.name, role: member.role });
}

/** @type {Action} */
async function letIn({ name }) {
  const words = text.members;
  const request = post('/v1/admin/players/{name}/recovery', { path: { name } });
  const link = await request.catch(refusals());
  await showLink(words.linkFor(name), words.aboutRecovery, link, link.recovery);
  return false;
}

/** @type {Action} */
function rename({ name }) {
  const words = text.members;
  const { element, value } = textField(words.newName, { maxlength: 32, value: name });
  const save = () => change(name, { name: value() });
  return showDialog(
    words.renameOne(name),
    [element, note(words.aboutRenaming)],
    words.rename,
    save,
  );
}

/** @type {Action} */
function setRole({ name, role }) {
  const words = text.members;
  const chosen = { role };
  const { radios } = boundFields(chosen, () => {});
  const content = [radios('role', words.role, Object.entries(words.roles)), note(words.aboutRoles)];
  return showDialog(words.roleOf(name), content, words.save, () => change(name, chosen));
}

/** @type {Action} */
function disable({ name }) {
  const words = text.members;
  const save = () => change(name, { disabled: true });
  return showDialog(words.confirmDisable(name), [note(words.aboutDisabling)], words.disable, save);
}

/** @type {Action} */
async function enable({ name }) {
  await change(name, { disabled: false });
  return true;
}

/** @type {Action} */
function erase({ name }) {
  const words = text.members;
  async function send() {
    await remove('/v1/admin/players/{name}', { path: { name } }).catch(refusals());
    toast(words.deleted(name));
  }
  return showDialog(
    words.confirmDelete(name),
    [warning(words.aboutDeleting)],
    words.deleteForGood,
    send,
  );
}

/** @param {Api.Member} member @param {() => unknown} onChange */
export function memberActions(member, onChange) {
  const words = text.members;
  /** The id keeps the focus on a button when the list is redrawn. @type {(id: string, label: string, action: Action, tone?: string) => Node} */
  const offer = (id, label, action, tone) =>
    button(label, async () => (await action(member)) && onChange(), {
      id: `${id}-${member.id}`,
      class: tone,
    });
  return [
    !member.disabled && offer('let-in', words.letIn, letIn),
    offer('rename', words.rename, rename),
    offer('role', words.role, setRole),
    member.disabled
      ? offer('access', words.enable, enable)
      : offer('access', words.disable, disable),
    offer('delete', words.delete, erase, 'bad'),
    h('a', { href: playerAddress(member.name) }, words.profile),
  ];
}
