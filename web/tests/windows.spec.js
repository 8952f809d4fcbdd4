// A browser's windows share one connection, also where the page is not a secure context.

import { expect, test } from './support/fixtures.js';
import { playGame } from './support/server.js';
import { FAILED_REQUEST } from './support/visitor.js';

const SMALL = { overLan: true, viewport: { width: 320, height: 320 } };

async function expectOneStream(server) {
  const streams = async () =>
    (await (await fetch(`${server.url}/metrics`)).text()).match(/^banmen_open_streams (\d+)/m)[1];
  await expect.poll(streams).toBe('1');
}

test('twenty windows play and watch over one connection', async ({ visit, server }) => {
  const [alice, bob, carol] = await server.players('alice', 'bob', 'carol');
  const first = await visit('/#/scoreboard', { as: alice, ...SMALL });
  await first.page.context().addInitScript(() => delete window.SharedWorker);
  expect(await first.page.evaluate(() => isSecureContext)).toBe(false);
  const windows = [];
  for (let number = 0; number < 19; number++) {
    const host = number % 2 ? carol : alice;
    const { id } = await playGame([host, bob], 'tictactoe');
    windows.push({ id, host, visitor: await visit(`/#/games/${id}`, { beside: first }) });
  }
  await windows[0].visitor.play('b2');
  for (const { id, host } of windows.slice(1))
    await host.post(`/games/${id}/moves`, { move: 'b2' });
  for (const { id } of windows) await bob.post(`/games/${id}/moves`, { move: 'a1' });
  for (const { visitor } of windows) await expect(visitor.moves).toHaveText(['b2', 'a1']);
  await expect(first.bell).toHaveText('10');
  await expectOneStream(server);
});

test('another window takes over when the one with the connection closes or hangs', async ({
  visit,
  server,
}) => {
  const players = await server.players('alice', 'bob');
  const { id } = await playGame(players, 'tictactoe');
  const watcher = await visit(`/#/games/${id}`, { fakeClock: true, ...SMALL });
  await expect(watcher.headline).toHaveText('alice to move');
  const openLeader = async () => {
    const leader = await visit('/v1/kinds', { beside: watcher });
    await leader.goLive(`/#/games/${id}`);
    return leader.page;
  };
  await (await openLeader()).close({ runBeforeUnload: true });
  await players[0].post(`/games/${id}/moves`, { move: 'b2' });
  await watcher.skipWaitsFor(watcher.headline.getByText('bob to move'));

  // As a frozen tab does, it falls silent without a word.
  await (await openLeader()).evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await players[1].post(`/games/${id}/moves`, { move: 'a1' });
  await watcher.skipWaitsFor(watcher.headline.getByText('alice to move'));
});

test('every window says that the connection is lost, and that it is back', async ({
  visit,
  server,
}) => {
  const first = await visit('/#/notices', { as: await server.player('alice'), ...SMALL });
  await expect(first.page.getByText('Nothing is waiting')).toBeVisible();
  const second = await visit('/v1/kinds', { beside: first });
  await second.goLive('/#/notices');
  const warnings = [first, second].map(({ page }) => page.getByText('Connection lost'));
  for (const visitor of [first, second]) visitor.tolerate(FAILED_REQUEST);
  await server.stop();
  for (const warning of warnings) await expect(warning).toBeVisible();
  await server.start();
  for (const warning of warnings) await expect(warning).toBeHidden();
});
