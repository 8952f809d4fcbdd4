// Games between people, each in a browser context of their own.

import { expect, test } from './support/fixtures.js';
import { playGame, playMoves, TOP_ROW } from './support/server.js';
import { EVENTS } from './support/visitor.js';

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
  await expect(bob.status).toContainText(/Your rating fell by \d+\./);
  await expect(watcher.headline).toHaveText('alice wins');

  await bob.button('Rematch').click();
  await expect(bob.headline).toHaveText('Waiting for alice to accept');
  await alice.button('Join the rematch').click();
  await expect(bob.headline).toHaveText('Your turn');
  await expect(alice.headline).toHaveText('bob to move');
  await watcher.button('Watch the rematch').click();
  await expect(watcher.headline).toHaveText('bob to move');
});

test('a rematch that is withdrawn or declined says so, and can be asked for again', async ({
  visit,
  server,
}) => {
  const [alice, bob] = await server.players('alice', 'bob');
  const { id } = await playGame([alice, bob], 'tictactoe', TOP_ROW);
  const visitor = await visit(`/#/games/${id}`, { as: bob });
  const withdrawn = await alice.post(`/games/${id}/rematch`);
  await expect(visitor.status).toContainText('alice asked for a rematch.');
  await alice.post(`/games/${withdrawn.id}/abort`);
  await expect(visitor.status).toContainText('alice withdrew the rematch.');
  await visitor.page.reload();
  await expect(visitor.status).toContainText('alice withdrew the rematch.');
  await expect(visitor.button('Join the rematch')).toBeHidden();
  await alice.post(`/games/${id}/rematch`);
  await visitor.button('Decline').click();
  await expect(visitor.status).toContainText('You declined the rematch.');
  await visitor.button('Rematch').click();
  await expect(visitor.headline).toHaveText('Waiting for alice to accept');
});

test('a rematch of an older game is a new game', async ({ visit, server }) => {
  const [alice, bob] = await server.players('alice', 'bob');
  const { id } = await playGame([alice, bob], 'tictactoe', TOP_ROW);
  await alice.post(`/games/${id}/rematch`);
  await playMoves(await bob.post(`/games/${id}/rematch`), [bob, alice], TOP_ROW);
  const visitor = await visit(`/#/games/${id}`, { as: bob });
  await visitor.button('Rematch').click();
  await expect(visitor.headline).toHaveText('Waiting for alice to accept');
});

test('accepting a draw that has been withdrawn makes no offer', async ({ visit, server }) => {
  const [alice, bob] = await server.players('alice', 'bob');
  const { id } = await playGame([alice, bob], 'othello', 'd3 c3');
  await alice.post(`/games/${id}/draw`);
  const visitor = await visit('/v1/kinds', { as: bob });
  visitor.tolerate(/409/);
  await visitor.page.route(EVENTS, () => {});
  await visitor.page.goto(`/#/games/${id}`);
  await visitor.button('Accept the draw').waitFor();
  await alice.post(`/games/${id}/draw`, { agree: false });
  await visitor.button('Accept the draw').click();
  await expect(visitor.failure).toHaveText('The offer of a draw no longer stands.');
  expect(await visitor.game()).toMatchObject({ status: 'active', draw_offer: null });
});

test('a press that lands on a button as it appears does nothing', async ({ visit, server }) => {
  const [alice, bob] = await server.players('alice', 'bob');
  const { id } = await playGame([alice, bob], 'othello', 'd3 c3');
  const visitor = await visit(`/#/games/${id}`, { as: bob });
  await visitor.page.locator('.actions').evaluate((row) => {
    const observer = new MutationObserver(() => {
      row.querySelector('.primary').click();
      observer.disconnect();
    });
    observer.observe(row, { childList: true });
  });
  await alice.post(`/games/${id}/draw`);
  await visitor.button('Play on').click();
  await expect(visitor.button('Offer a draw')).toBeVisible();
  expect((await visitor.game()).status).toBe('active');
});

test('each way of calling a game off is explained', async ({ visit, server }) => {
  const [alice, bob] = await server.players('alice', 'bob');
  const late = await playGame([alice, bob], 'tictactoe', '', { time: { per_move: 1 } });
  const withdrawn = await alice.post('/games', { kind: 'bingo', opponent: 'bob' });
  const started = await playGame([alice, bob], 'othello', 'd3');
  await alice.post(`/games/${withdrawn.id}/abort`);
  await bob.post(`/games/${started.id}/abort`);
  const visitor = await visit('/');
  for (const [{ id }, english, japanese] of [
    [withdrawn, 'alice withdrew it before it began.', 'aliceが開始前に取り下げました。'],
    [started, 'bob called it off.', 'bobが中止しました。'],
    [late, 'alice made no first move in time.', 'aliceが時間内に最初の手を打ちませんでした。'],
  ]) {
    await visitor.page.goto(`/#/games/${id}`);
    await expect(visitor.status).toContainText(english);
    await visitor.button('日本語').click();
    await expect(visitor.status).toContainText(japanese);
    await visitor.button('English').click();
  }
});

test('a challenge opened while signed out leads through signing in', async ({ visit, server }) => {
  const [alice, bob] = await server.players('alice', 'bob');
  const { id } = await alice.post('/games', { kind: 'othello', opponent: 'bob' });
  const visitor = await visit(`/#/games/${id}`);
  await expect(visitor.headline).toHaveText('alice challenges bob');
  await visitor.button('Sign in to answer').click();
  await visitor.unfold('I have a token');
  await visitor.submit({ Token: bob.token });
  await visitor.button('Accept').click();
  await expect(visitor.headline).toHaveText('alice to move');
});

test('a second quick match does not leave a player waiting twice', async ({ visit, server }) => {
  const alice = await visit('/', { as: await server.player('alice') });
  const waiting = async () =>
    (await server.get('/games?status=waiting')).items.map((it) => it.kind);
  for (let time = 0; time < 2; time++) {
    await alice.start('Bingo', 'Quick match');
    await alice.link('Play').first().click();
  }
  expect(await waiting()).toEqual(['bingo']);
  await alice.choose('Othello');
  await alice.button('Play').click();
  await alice.button('Wait for this one').click();
  await expect(alice.headline).toHaveText('Waiting for an opponent');
  expect(await waiting()).toEqual(['othello']);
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
  await expect(alice.status).toContainText('bob declined the draw.');
  await alice.button('Offer a draw').click();
  await expect(bob.status).toContainText('alice offers a draw.');
  await alice.button('Withdraw the offer').click();
  await expect(bob.status).toContainText('alice withdrew the offer of a draw.');
  await expect(alice.status).not.toContainText('draw');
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
  await bob.link(/alice.*Challenge$/).click();
  await expect(bob.headline).toHaveText('alice challenges you');
  await bob.button('Decline').click();
  await expect(alice.headline).toHaveText('The game was called off');
  await expect(alice.status).toContainText('bob declined the challenge.');
  await expect(bob.status).toContainText('You declined the challenge.');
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

test('a quick match takes a bot only when asked to', async ({ visit, server }) => {
  const robot = await server.player('robot', { bot: true });
  await robot.post('/matchmaking', { kind: 'tictactoe' });
  const alice = await visit('/');
  await alice.start('Tic-tac-toe', 'Quick match');
  await expect(alice.headline).toHaveText('Waiting for an opponent');
  await alice.page.goto('/#/');
  await alice.field('A bot will do too').check();
  await alice.confirm('Play', 'Wait for this one');
  await expect(alice.page.locator('.seats').getByRole('link', { name: 'robot' })).toBeVisible();
});
