// A game survives reloads, network failures and restarts of the server.

import { expect, test } from './support/fixtures.js';
import { playGame, refuse } from './support/server.js';
import { EVENTS, FAILED_REQUEST } from './support/visitor.js';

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

test('a move made offline is pending, and outlives its view and a reload', async ({
  visit,
  server,
}) => {
  const players = await server.players('alice', 'bob');
  const { id } = await playGame(players, 'othello');
  const alice = await visit(`/#/games/${id}`, { as: players[0] });
  const { page } = alice;
  alice.tolerate(FAILED_REQUEST);
  await page.route('**/moves', (route) => route.abort());
  await alice.square('d3').click();
  await expect(alice.status).toContainText(
    'Your move (d3) will be sent when the connection is back.',
  );
  await expect(alice.square('d3')).toHaveAccessibleName('d3, empty, being sent');
  await alice.square('c4').click();
  await alice.bell.click();
  await expect(alice.link('Your move (d3) will be sent')).toBeVisible();
  await page.reload();
  await expect(alice.link('Your move (d3) will be sent')).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByText('Nothing is waiting for you.')).toBeVisible();
  await expect.poll(async () => (await server.get(`/games/${id}`)).moves).toEqual(['d3']);
});

test('a pending move that comes too late is reported, on any view', async ({ visit, server }) => {
  const players = await server.players('alice', 'bob');
  const { id } = await playGame(players, 'bingo', '1 2');
  const alice = await visit(`/#/games/${id}`, { as: players[0], locale: 'ja-JP' });
  alice.tolerate(/net::ERR_|409/);
  await alice.page.route('**/moves', (route) => route.abort());
  await alice.square('7').click();
  await expect(alice.square('7')).toHaveAccessibleName('7, 送信中');
  await alice.link('成績表').click();
  await players[1].post(`/games/${id}/resign`);
  await alice.page.unrouteAll();
  const apology = 'あなたの手（7）は打てませんでした。対局が終了していました。';
  await alice.banner.getByRole('link', { name: apology }).click();
  await expect(alice.status).toContainText(apology);
});

test('an action that is given up by leaving the view says so', async ({ visit, server }) => {
  const players = await server.players('alice', 'bob');
  const { id } = await playGame(players, 'othello');
  const alice = await visit(`/#/games/${id}`, { as: players[0] });
  alice.tolerate(FAILED_REQUEST);
  await alice.page.route('**/draw', (route) => route.abort());
  await alice.button('Offer a draw').click();
  await expect(alice.page.getByText('Connection lost')).toBeVisible();
  await alice.link('Scoreboard').click();
  await expect(alice.toast).toHaveText(
    '“Offer a draw” was not sent, because the connection is lost.',
  );
});

test('a deadline that passes during an outage is not final', async ({ visit, server }) => {
  const players = await server.players('alice', 'bob');
  const { id } = await playGame(players, 'othello', 'd3 c3', { time: { per_move: 600 } });
  const alice = await visit(`/#/games/${id}`, { as: players[0], fakeClock: true });
  const clock = alice.seat('Black').getByRole('timer');
  await expect(clock).toHaveText(/^(10|9):/);
  alice.tolerate(FAILED_REQUEST);
  await server.stop();
  await alice.skipWaitsFor(alice.page.getByText('Connection lost'));
  await alice.page.clock.fastForward('11:00');
  await expect(clock).toHaveText('–:––');
  await alice.square('c4').click();
  await server.start();
  await alice.skipWaitsFor(alice.headline.getByText('bob to move'));
  await expect(alice.moves).toHaveText(['d3', 'c3', 'c4']);
});

test('the lobby and a game keep up after a temporary error', async ({ visit, server }) => {
  const alice = await server.player('alice');
  const { id } = await alice.post('/games', { kind: 'tictactoe', open: true });
  const watcher = await visit('/#/account', { fakeClock: true });
  watcher.tolerate(/409/);
  await watcher.page.route(/status=waiting/, refuse('rate_limited'), { times: 1 });
  await watcher.page.route(EVENTS, refuse('limit_reached'), { times: 1 });
  await watcher.link('Play').click();
  await watcher.skipWaitsFor(watcher.link('alice'));
  await watcher.link('alice').click();
  await expect(watcher.headline).toHaveText('alice is looking for an opponent');
  await alice.post(`/games/${id}/abort`);
  await watcher.skipWaitsFor(watcher.headline.getByText('The game was called off'));
});

test('a view that could not be fetched leaves the others working', async ({ visit }) => {
  const pair = await visit('/');
  await pair.start('Two at one screen');
  pair.tolerate(/net::ERR_|Failed to fetch/);
  await pair.page.route('**/web/js/text/**', (route) => route.abort());
  await pair.link('Scoreboard').click();
  await expect(pair.button('Try again')).toBeVisible();
  await pair.page.goBack();
  await pair.play('d3');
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
