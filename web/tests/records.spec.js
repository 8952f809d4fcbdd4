// The scoreboard, profiles and reviews.

import { expect, test } from './support/fixtures.js';
import { playGame, TOP_ROW, WIPEOUT } from './support/server.js';

const cellsOf = ({ page }, name) => page.getByRole('row', { name }).getByRole('cell');

test('the scoreboard and the profile change with each result', async ({ visit, server }) => {
  const [alice, bob] = [await server.player('alice'), await server.player('bob')];
  const visitor = await visit('/#/scoreboard');
  await expect(visitor.page.getByText('No rated game')).toBeVisible();
  await playGame([alice, bob], 'tictactoe', TOP_ROW);
  await visitor.page.reload();
  await expect(cellsOf(visitor, '1 alice')).toContainText(['1–0–0', '1–0–0', '0–0–0']);
  await playGame([bob, alice], 'othello', WIPEOUT);
  await playGame([bob, alice], 'othello', WIPEOUT);
  await visitor.page.reload();
  await expect(cellsOf(visitor, '2 alice')).toContainText(['1–2–0', '1–0–0', '0–2–0']);

  const rating = Math.round((await server.get('/players/bob')).stats.othello.rating);
  await visitor.choose('Othello');
  await expect(cellsOf(visitor, '1 bob')).toContainText([`${rating}?`, '2–0–0', '2–0–0', '0–0–0']);
  await visitor.page.getByLabel('Order').selectOption('Rating');
  await expect(
    visitor.page.getByText('Players with a provisional rating come last.'),
  ).toBeVisible();
  await visitor.link('bob').click();
  await expect(cellsOf(visitor, 'All')).toContainText(['2–1–0', '2–0–0', '0–1–0']);
  await expect(
    visitor.page.getByRole('img', { name: `Othello: ${rating} after 2 games` }),
  ).toBeVisible();
  await expect(visitor.link(/Won 64–0/)).toHaveCount(2);
  await visitor.link(/Lost/).click();
  await expect(visitor.headline).toHaveText('alice wins');
});

test('a review marks the mistake and shows the better move', async ({ visit, server }) => {
  const players = [await server.player('alice'), await server.player('bob')];
  const { id } = await playGame(players, 'tictactoe', TOP_ROW);
  const bob = await visit(`/#/games/${id}`, { as: players[1] });
  await bob.button('Review').click();
  await expect(bob.page.getByRole('img', { name: 'evaluation' })).toBeVisible();
  await expect(bob.page.getByText('bob went wrong here:')).toBeVisible();
  await bob.button('2. a2').click();
  await expect(bob.status).toContainText('A mistake. b2 was better. X can force a win.');
  await expect(bob.square('a2')).toHaveAccessibleName(/mistake/);
  await expect(bob.square('b2')).toHaveAccessibleName('b2, empty, better move');
  await bob.square('b2').click();
  await bob.page.keyboard.press('Shift+ArrowRight');
  await expect(bob.square('c2')).toBeFocused();
  await bob.page.keyboard.press('ArrowLeft');
  await bob.page.reload();
  await expect(bob.headline).toHaveText('1. alice played a1.');
  await bob.button('To the end').click();
  await expect(bob.status).toContainText('You lose');

  const stranger = await visit(`/#/review/${id}`);
  await expect(stranger.page.getByText('bob went wrong here:')).toBeVisible();
  await expect(stranger.link('Sign in')).toBeVisible();
});

test('a review that is not stored yet offers to sign a visitor up', async ({ visit, server }) => {
  const { id } = await playGame(await server.players('alice', 'bob'), 'tictactoe', TOP_ROW);
  const stranger = await visit(`/#/review/${id}`);
  stranger.tolerate(/401/);
  await stranger.button('Analyse the game').click();
  await expect(stranger.page.getByText('bob went wrong here:')).toBeVisible();
});

test('a profile asks only for its latest ratings, and labels a casual game', async ({
  visit,
  server,
}) => {
  const players = await server.players('alice', 'bob');
  await playGame(players, 'tictactoe', TOP_ROW);
  await playGame(players, 'othello', WIPEOUT, { casual: true });
  const visitor = await visit('/');
  const asked = [];
  await visitor.page.route('**/ratings*', async (route) => {
    asked.push(new URL(route.request().url()).searchParams.get('order'));
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), next: 'older' } });
  });
  await visitor.page.goto('/#/players/bob');
  await expect(
    visitor.page.getByRole('img', { name: /Tic-tac-toe: \d+, with the last/ }),
  ).toBeVisible();
  expect(asked).toEqual(['newest']);
  await expect(visitor.link(/Lost/)).toContainText([/Not counted/, /^(?!.*Not counted)/]);
});

test('links to a player still lead somewhere after a change of name', async ({ visit, server }) => {
  const [alice, bob] = await server.players('alice', 'bob');
  const { id } = await playGame([alice, bob], 'tictactoe', TOP_ROW);
  const game = await visit(`/#/games/${id}`, { as: alice });
  const profile = await visit('/#/players/alice', { beside: game });
  await expect(profile.page.locator('h1')).toHaveText('alice');
  await bob.rename('robert');
  await game.seat('O').getByRole('link').click();
  await expect(game.page.locator('h1')).toHaveText('robert');
  await game.page.goto('/#/account');
  await game.field('Name').fill('alicia');
  await game.button('Change').click();
  await expect(profile.page.locator('h1')).toHaveText('alicia');
  game.tolerate(/404/);
  await game.page.goto('/#/players/bob');
  await expect(game.page.getByText('They may have changed their name.')).toBeVisible();
});
