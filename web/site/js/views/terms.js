// The form that creates a tournament, or changes the terms of one.

import { navigateTo, tournamentAddress } from '../addresses.js';
import { get, patch, post } from '../api/http.js';
import { h } from '../dom.js';
import { setTitle } from '../header.js';
import { fetchKinds } from '../kinds.js';
import { Refusal } from '../messages.js';
import { field, form } from '../parts/controls.js';
import { me } from '../session.js';
import { ensurePlayer, nameInput } from '../sign-up.js';
import { loadStylesheet } from '../stylesheet.js';
import { text } from '../text/language.js';
import { explainRefusal } from '../tournaments/refusals.js';
import { changesBetween, newTerms, termsOf, termsRequest } from '../tournaments/terms.js';
import { termsFields } from '../tournaments/terms-form.js';

/** @param {import('../router.js').ViewContext} context */
export async function render({ subject: id, memory, signal }) {
  const words = text.terms;
  const [kinds, existing] = await Promise.all([
    fetchKinds(signal),
    id ? get('/v1/tournaments/{id}', { path: { id }, signal }) : undefined,
    loadStylesheet('web/css/account.css'),
    loadStylesheet('web/css/tournaments.css'),
  ]);
  if (existing && !existing.can_direct) throw new Refusal(text.tournamentRefusals.notDirector());
  memory.original ??= existing ? termsOf(existing) : newTerms(kinds[0].kind);
  memory.terms ??= { ...memory.original };
  const playerName = nameInput();
  const nameField = field(text.signUp.optionalName, playerName);

  async function send() {
    const body = termsRequest(memory.terms, kinds);
    if (existing) {
      const changes = changesBetween(termsRequest(memory.original, kinds), body);
      return patch('/v1/tournaments/{id}', { path: { id }, body: changes, signal });
    }
    await ensurePlayer(playerName.value);
    nameField.remove();
    return post('/v1/tournaments', { body, signal });
  }

  async function save() {
    const saved = await send().catch(explainRefusal);
    // Back leads to a fresh form.
    Object.assign(memory, { original: null, terms: null });
    navigateTo(tournamentAddress(saved.id));
  }

  const title = existing ? text.directing.changeTerms : words.title;
  setTitle(title);
  const buttons = h(
    'div',
    { class: 'input-group' },
    !me && nameField,
    existing && h('a', { class: 'button', href: tournamentAddress(id) }, text.cancel),
    h('button', { class: 'primary large' }, existing ? text.directing.save : words.create),
  );
  const bar = h('div', { class: 'submit-bar stack' }, buttons);
  return h(
    'div',
    { class: 'card narrow stack event-terms' },
    h('h1', {}, title),
    form(save, termsFields(memory.terms, kinds, existing), bar),
  );
}
