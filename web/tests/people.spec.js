// Games between people, each in a browser context of their own.

import { expect, test } from './support/fixtures.js';
import { playMoves } from './support/server.js';

test('a friend joins by link, a third watches, and the two play again', async ({ visit }) => {
  const alice = await visit('/');
  await alice.page.getByLabel('Your name').fill('alice');
  await alice.start('Tic-tac-toe', 'A friend');
  const link = await alice.page.getByLabel('Send this link').inputValue();
  const [bob, watcher] = [await visit(link), await visit(link)];
  await bob.page.getByLabel('Your name').fill('bob');
  await bob.button('Join the game').click();
  await expect(bob.seat('O')).toContainText('you');
  await bob.square('a1').click();
  await expect(bob.toast).toHaveText('It is not your turn.');
  await alice.play('a1');
  await expect(watcher.square('a1')).toHaveAccessibleName('a1, X, last move');
  await watcher.square('b1').click();
  await expect(watcher.toast).toHaveText('You are watching this game.');
  await bob.play('a2');
  await alice.play('b1');
  await bob.play('b2');
  await alice.play('c1');
  await expect(alice.headline).toHaveText('You win');
  await expect(bob.headline).toHaveText('You lose');
  await expect(bob.status).toContainText(/Your rating: −\d+/);
  await expect(watcher.headline).toHaveText('alice wins');

  await bob.button('Rematch').click();
  await expect(bob.headline).toHaveText('Waiting for alice to accept');
  await alice.button('Join the rematch').click();
  await expect(bob.headline).toHaveText('Your turn');
  await expect(alice.headline).toHaveText('bob to move');
  await watcher.button('Watch the rematch').click();
  await expect(watcher.headline).toHaveText('bob to move');
});

test('a spectator waits for a rematch, but not in a hidden tab or another view', async ({
  visit,
  server,
}) => {
  const alice = await server.player('alice');
  const { id } = await alice.post('/games', { kind: 'tictactoe' });
  const watcher = await visit(`/#/games/${id}`);
  const { page } = watcher;
  await expect(watcher.headline).toHaveText('alice to move');
  const isPoll = (request) => request.url().includes('?after=');
  const poll = (event, cause) => Promise.all([page.waitForEvent(event, isPoll), cause()]);
  await poll('request', () => alice.post(`/games/${id}/resign`));
  await poll('requestfailed', () => watcher.setHidden(true));
  await poll('request', () => watcher.setHidden(false));
  await poll('requestfailed', () => watcher.link('Scoreboard').click());
  await poll('request', () => page.goBack());
  await alice.post(`/games/${id}/rematch`);
  await expect(watcher.button('Watch the rematch')).toBeVisible();
});

test('a lobby game is joined, and a draw is refused and then agreed', async ({ visit, server }) => {
  const alice = await visit('/', { as: await server.player('alice') });
  const bob = await visit('/', { as: await server.player('bob'), fakeClock: true });
  await alice.start('Lobby');
  await bob.skipWaitsFor(bob.link('alice'));
  await bob.link('alice').click();
  await bob.button('Join the game').click();
  await alice.button('Offer a draw').click();
  await expect(bob.status).toContainText('alice offers a draw.');
  await bob.button('Play on').click();
  await bob.button('Offer a draw').click();
  await alice.button('Accept the draw').click();
  await expect(bob.headline).toHaveText('It is a draw');
});

test('a quick match pairs two who want the same game', async ({ visit }) => {
  const [early, late] = [await visit('/'), await visit('/')];
  await early.start('Bingo', 'Quick match');
  await expect(early.headline).toHaveText('Waiting for an opponent');
  await late.start('Bingo', 'Quick match');
  await expect(early.page.getByRole('link', { name: 'guest-' }).nth(2)).toBeVisible();
  expect(late.page.url()).toBe(early.page.url());
});

test('a challenge appears among your games, and can be declined', async ({ visit, server }) => {
  const bob = await visit('/', { as: await server.player('bob') });
  const alice = await visit('/#/players/bob', { as: await server.player('alice') });
  await alice.link('Challenge').click();
  await alice.start();
  await bob.link(/alice.*Challenge/).click();
  await expect(bob.headline).toHaveText('alice challenges you');
  await bob.button('Decline').click();
  await expect(alice.headline).toHaveText('The game was called off');
});

test('a player resigns after being asked again', async ({ visit, server }) => {
  const [alice, bob] = [await server.player('alice'), await server.player('bob')];
  const game = await alice.post('/games', { kind: 'othello', open: true });
  await bob.post(`/games/${game.id}/join`);
  await playMoves(game, [alice, bob], 'd3 c3');
  const visitor = await visit(`/#/games/${game.id}`, { as: bob });
  await visitor.button('Resign').click();
  // The second click of a double click must not confirm the dialog.
  await visitor.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).hover();
  await visitor.page.mouse.down({ clickCount: 2 });
  await visitor.page.mouse.up({ clickCount: 2 });
  await visitor.button('Cancel').click();
  expect((await visitor.game()).status).toBe('active');
  await visitor.confirm('Resign');
  await expect(visitor.status).toContainText('You resigned.');
});
