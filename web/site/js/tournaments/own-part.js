// The viewer's own part in a tournament: entering, their game, and withdrawing.

import { warning } from '../account/fields.js';
import { gameAddress, navigateTo, signInAddress } from '../addresses.js';
import { post, serverNow } from '../api/http.js';
import { h } from '../dom.js';
import { currentGames, inbox } from '../live/inbox.js';
import { button, field, form } from '../parts/controls.js';
import { showDialog } from '../parts/dialog.js';
import { me } from '../session.js';
import { ensurePlayer, nameInput } from '../sign-up.js';
import { playerName, sideName } from '../text/describe.js';
import { text } from '../text/language.js';
import { isUserBusy, redraw } from './redraw.js';
import { isOnline, takesEntries } from './tournament.js';

/** @typedef {import('./live-tournament.js').LiveTournament} LiveTournament */

/** @param {LiveTournament} live */
export function createOwnPart(live) {
  const words = text.entering;
  const element = h('div', { class: 'stack list-footer' });
  const openedAt = serverNow();
  const ownGame = () =>
    currentGames().find((game) => game.turn && game.tournament?.id === live.tournament.id);

  /** @param {string} label */
  function entryForm(label) {
    const name = nameInput();
    const enter = async () => {
      await ensurePlayer(name.value);
      const input = { ...live.requestOptions, body: {} };
      await live.command(() => post('/v1/tournaments/{id}/entrants', input));
      if (document.activeElement === document.body) document.getElementById('entry')?.focus();
    };
    const isMain = isOnline(live.tournament) && !live.tournament.can_direct;
    const submit = h('button', { id: 'entry', class: isMain && 'primary' }, label);
    return form(enter, !me && field(text.signUp.optionalName, name), submit);
  }

  function withdraw() {
    const input = { ...live.requestOptions, body: {} };
    const send = () => live.command(() => post('/v1/tournaments/{id}/withdraw', input));
    if (live.tournament.status === 'open') return send();
    const about = takesEntries(live.tournament) ? words.canReturn : words.forfeitsRest;
    return showDialog(words.confirmWithdraw, [h('p', {}, about)], words.withdraw, send);
  }

  function content() {
    const { tournament, ownStanding: own } = live;
    const { status, invited, can_direct } = tournament;
    const game = ownGame();
    const link = game && { class: 'button primary', href: gameAddress(game.id) };
    const play = link && h('a', link, words.toGame);
    if (status === 'finished') return [own && h('p', {}, words.placed(own.rank)), play];
    if (own && isKnockedOut(tournament, own)) return [h('p', {}, words.knockedOut)];
    if (own?.withdrawn && status === 'running') {
      const about = isOnline(tournament) ? words.withdrawnOnline : words.withdrawn;
      return [warning(about), play, entryForm(words.enterAgain)];
    }
    if (tournament.entered) {
      const leave = button(words.withdraw, withdraw, { id: 'entry', class: 'link' });
      return [play || h('p', { class: 'own-news' }, ownNews(live)), leave];
    }
    // At a real board the director enters people, and the list is their main business.
    if (!takesEntries(tournament) || (can_direct && !isOnline(tournament))) return [];
    if (!invited || (me && invited.includes(me.name))) return [entryForm(words.enter)];
    const signIn = !me && h('a', { href: signInAddress(location.hash) }, text.nav.signIn);
    return [h('p', { class: 'note' }, `${words.byInvitation} `, signIn)];
  }

  /** A game with clocks soon forfeits a player who does not come, so it opens by itself. */
  function onInboxChange() {
    const game = ownGame();
    const isNew = game?.clocks && Date.parse(game.created_at) >= openedAt;
    if (isNew && !live.tournament.can_direct && !isUserBusy()) navigateTo(gameAddress(game.id));
    else show();
  }

  const show = () => redraw(element, content());
  inbox.addEventListener('change', onInboxChange, { signal: live.signal });
  return { element, show };
}

/** @param {Api.Tournament} tournament @param {Api.Standing} standing */
const isKnockedOut = ({ format }, { rounds }) =>
  format === 'knockout' && rounds.some(({ result }) => result === 'loss');

/** What an entrant who has no game here should know. @param {LiveTournament} live */
function ownNews({ tournament, ownStanding }) {
  const words = text.entering;
  const { result, board, seat, opponent } = ownStanding?.rounds.at(-1) ?? {};
  if (result === 'bye') return words.bye;
  if (isOnline(tournament)) return words.standBy;
  if (result !== 'pending' || !board || !seat || !opponent) return words.entered;
  return words.seated(board, sideName(tournament.kind, seat), playerName(opponent));
}
