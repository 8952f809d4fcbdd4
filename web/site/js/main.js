// Starts the page, and keeps what surrounds the views up to date.

import { playerAddress } from './addresses.js';
import { connection, isConnectionLost } from './api/connection.js';
import { get } from './api/http.js';
import { byId, fill } from './dom.js';
import { drawHeader } from './header.js';
import { reportFailure } from './messages.js';
import { currentPlace } from './place.js';
import { onAddressChange, showView } from './router.js';
import { isCurrent, me, session, setPlayerExternally } from './session.js';
import { loadWords, switchLanguage, text } from './text/language.js';

const drawConnection = () => fill(byId('connection'), isConnectionLost() && text.connectionLost);

function drawFrame() {
  drawHeader((code) => switchLanguage(code).then(drawFrame).then(showView).catch(reportFailure));
  drawConnection();
}

/** Starts to follow the player's games. A visitor who is not signed in is spared the code. */
async function followGames() {
  if (!me) return;
  await loadWords('outcomes');
  await import('./live/alerts.js');
}

/** Fetches the signed-in player's name and role, which may have been changed elsewhere. */
async function refreshPlayer() {
  const player = me;
  if (!player || document.hidden) return;
  // A failure loses nothing: they are asked for again whenever the user comes back.
  const { name, role } = await get('/v1/me').catch(() => player);
  const latest = { ...player, name, role };
  if (me === player && !isCurrent(latest)) setPlayerExternally(latest);
}

let previous = me;

function onSessionChange() {
  // The player's own profile follows a change of name.
  if (me && previous?.token === me.token && location.hash === playerAddress(previous.name)) {
    history.replaceState(history.state, '', playerAddress(me.name));
  }
  previous = me;
  drawFrame();
  followGames().catch(reportFailure);
}

await loadWords('common');
addEventListener('hashchange', drawFrame);
addEventListener('hashchange', onAddressChange);
addEventListener('visibilitychange', refreshPlayer);
session.addEventListener('change', onSessionChange);
session.addEventListener('external-change', () => {
  currentPlace().memory.wasSignedOut = !me;
  showView();
});
connection.addEventListener('change', drawConnection);
onSessionChange();
showView();
refreshPlayer();
