// A game survives reloads, network failures and restarts of the server.

import { expect, test } from './support/fixtures.js';
import { refuse } from './support/server.js';

const FAILED_REQUEST = /net::ERR_/;

test('a reload and a restart in mid-game lose nothing', async ({ visit, server }) => {
  const guest = await visit('/', { fakeClock: true });
  await guest.start();
  await guest.play('d3');
  await guest.page.reload();
  await expect(guest.moves).toHaveCount(2);
  await expect(guest.headline).toHaveText('Your turn');
  const watcher = await visit(guest.page.url(), { fakeClock: true });
  await expect(watcher.moves).toHaveCount(2);

  for (const visitor of [guest, watcher]) visitor.tolerate(FAILED_REQUEST);
  await server.stop();
  const warning = guest.page.getByText('Connection lost');
  await expect(warning).toBeVisible();
  await guest.playable.first().click();
  await server.start();
  await guest.skipWaitsUntil(() => warning.isHidden());
  for (const visitor of [guest, watcher]) await visitor.skipWaitsFor(visitor.moves.nth(3));
  await expect(watcher.moves).toHaveText((await guest.game()).moves);
});

test('a request whose answer is lost is repeated, and counts once', async ({ visit }) => {
  const pair = await visit('/');
  await pair.start('Two at one screen');
  await pair.play('d3 c3');
  pair.tolerate(FAILED_REQUEST);
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await pair.page.route('**/undo', loseAnswer, { times: 1 });
  const repeat = pair.page.waitForResponse('**/undo');
  await pair.button('Undo').click();
  await repeat;
  expect((await pair.game()).moves).toEqual(['d3']);
});

test('a hidden tab lets go of its stream, and still keeps up', async ({ visit, server }) => {
  const alice = await server.player('alice');
  const { id } = await alice.post('/games', { kind: 'tictactoe', hotseat: true });
  const watcher = await visit(`/#/games/${id}`, { fakeClock: true });
  const { page } = watcher;
  await expect(page).toHaveTitle(/X to move/);
  const released = page.waitForEvent('requestfailed');
  await watcher.setHidden(true);
  expect((await released).url()).toContain('/events');
  await alice.post(`/games/${id}/moves`, { move: 'b2' });
  await watcher.skipWaitsUntil(async () => (await page.title()).includes('O to move'));
});

test('the lobby and a game keep up after a temporary error', async ({ visit, server }) => {
  const alice = await server.player('alice');
  const { id } = await alice.post('/games', { kind: 'tictactoe', open: true });
  const watcher = await visit('/#/account', { fakeClock: true });
  watcher.tolerate(/409/);
  await watcher.page.route(/status=waiting/, refuse('rate_limited'), { times: 1 });
  await watcher.page.route('**/events', refuse('limit_reached'), { times: 1 });
  await watcher.link('Play').click();
  await watcher.skipWaitsFor(watcher.link('alice'));
  await watcher.link('alice').click();
  await expect(watcher.headline).toHaveText('alice is looking for an opponent');
  await alice.post(`/games/${id}/abort`);
  await watcher.skipWaitsFor(watcher.headline.getByText('The game was called off'));
});

test('an address that leads nowhere says so', async ({ visit }) => {
  const lost = await visit('/#/nowhere');
  const apology = lost.page.getByRole('heading', { name: 'There is nothing at this address' });
  await expect(apology).toBeVisible();
  await lost.link('New game').click();
  await expect(lost.button('Play')).toBeVisible();
  lost.tolerate(/404/);
  await lost.page.goto('/#/games/aaaaaaaaaaaa');
  await expect(apology).toBeVisible();
});
