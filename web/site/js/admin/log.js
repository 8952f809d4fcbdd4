// What the admins have done, in sentences.

import { dateAndTime } from '../account/link.js';
import { rowList } from '../account/rows.js';
import { gameAddress, tournamentAddress } from '../addresses.js';
import { get } from '../api/http.js';
import { h } from '../dom.js';
import { card } from '../parts/controls.js';
import { pagedList } from '../parts/paged.js';
import { playerName } from '../text/describe.js';
import { text } from '../text/language.js';
import { explainToAdmin } from './refusals.js';

/** @param {import('../router.js').ViewContext} context */
export async function logSection({ memory, signal }) {
  const list = pagedList(
    'log',
    memory,
    (cursor) => get('/v1/admin/log', { query: { cursor }, signal }).catch(explainToAdmin()),
    (entries) => rowList(entries.map(row), text.log.none),
  );
  await list.refresh();
  return [card(text.admin.sections.log, list.element)];
}

/** @param {Api.Schema<'LogEntry'>} entry */
function row({ at, admin, action, player, game, detail }) {
  const words = text.log;
  const told = action === 'set_role' ? (text.members.roles[detail ?? ''] ?? detail) : detail;
  const deed = {
    admin: admin ? playerName(admin) : words.command,
    player: player ? playerName(player) : text.deletedPlayer,
    detail: told ?? '',
  };
  const sentence = words.actions[action]?.(deed) ?? `${deed.admin}: ${action}`;
  return h(
    'li',
    {},
    h('span', { class: 'caption' }, h('span', {}, sentence), h('small', {}, dateAndTime(at))),
    game && h('a', { href: gameAddress(game) }, words.game),
    action === 'record_tournament' &&
      h('a', { href: tournamentAddress(deed.detail) }, words.tournament),
  );
}
