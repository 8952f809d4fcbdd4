// Tournaments online: entering, playing, directing and watching.

import { expect, test } from './support/fixtures.js';
import { playMoves } from './support/server.js';
import { createTournament, lineup } from './support/tournaments.js';

const CLOCK = { time: { initial: 300, increment: 3 } };

test('a visitor enters by the link, is told of the game elsewhere, and is led back', async ({
  visit,
  server,
}) => {
  const [director, bob] = await server.players('director', 'bob');
  const terms = { ...CLOCK, auto_advance: false, starts_at: new Date(Date.now() + 3_000_000) };
  const { path, address } = await createTournament(director, terms, [bob]);
  const alice = await visit(address, { fakeClock: true });
  const { page } = alice;
  await expect(page.locator('.event-stage h2')).toHaveText(/^Starts in(50:0|4\d:\d)\d$/);
  await alice.submit({ 'Your name (optional)': 'alice' });
  await expect(page.getByText('You are in.')).toBeVisible();
  await alice.link('Scoreboard').click();
  await director.post(`${path}/rounds`, lineup('alice bob'));
  await alice.link('Your tournament game against bob has started.').click();

  await expect(page.getByText('Spring Open · Round 1, board 1')).toBeVisible();
  await expect(page.getByText('Make your first move within')).toBeVisible();
  await expect(page.locator('.clock')).toHaveText(['5:00', '5:00']);
  await expect(page.locator('.actions button')).toHaveText(['Offer a draw', 'Resign']);
  await alice.play('f5');
  await bob.post(`/games/${(await alice.game()).id}/resign`);
  await expect(page.locator('.actions button')).toHaveText(['Back to the standings', 'Review']);
  await alice.skipWaitsFor(page.locator('tr.mine'));
  await expect(page.locator('tr.mine .total')).toHaveText('1');
});

test('a no-show is told how to come back, and the next game opens by itself', async ({
  visit,
  server,
}) => {
  const [director, as, bob] = await server.players('director', 'alice', 'bob');
  const terms = { time: { initial: 1 }, auto_advance: false };
  const { path, address } = await createTournament(director, terms, [as, bob]);
  const { boards } = await director.post(`${path}/rounds`, lineup('alice bob'));
  const alice = await visit(`/#/games/${boards[0].games[0]}`, { as });
  await expect(alice.headline).toHaveText('The game was forfeited');
  await expect(alice.page.getByText('go to the standings and enter again')).toBeVisible();
  await alice.button('Back to the standings').click();
  await alice.button('Enter again').click();
  await expect(alice.button('Withdraw')).toBeVisible();
  expect(alice.page.url()).toContain(address);
  await director.post(`${path}/rounds`, {});
  await expect(alice.page.getByText('Round 2, board 1')).toBeVisible();
});

test('a director changes the terms, adds a CPU, watches the boards and decides one', async ({
  visit,
  server,
}) => {
  const [as, ...players] = await server.players('director', 'alice', 'bob', 'carol');
  const { path, address } = await createTournament(as, { time: { per_move: 7200 } }, players);
  const director = await visit(address, { as });
  const { page } = director;
  director.tolerate(/404/);
  await director.link('Change the terms').click();
  await expect(page.getByLabel('Clock')).toBeDisabled();
  await director.unfold('More options');
  await page.getByLabel('Only these players').fill('alice\nnobody');
  await director.submit({ Rounds: '3' });
  await expect(director.failure).toHaveText('Nobody here is called nobody.');
  await page.getByLabel('Only these players').fill('');
  await director.button('Save').click();
  await expect(page.getByText('Othello · Swiss · 3 rounds · 2 hr a move')).toBeVisible();
  await director.button('+ Random').click();
  await expect(page.locator('.entrants li')).toHaveCount(4);

  const { boards } = await as.post(`${path}/rounds`, lineup('alice bob', 'carol cpu:random'));
  const tiles = page.locator('.tiles li');
  await expect(tiles.first().locator('.board .piece')).toHaveCount(4);
  await playMoves({ id: boards[0].games[0] }, players, 'f5 d6');
  await expect(tiles.first().locator('.board .piece')).toHaveCount(6);
  await director.button('Decide').first().click();
  await director.choose('bob won');
  await director.button('Save').click();
  await expect(tiles.first()).toContainText('Board 1 · By the director');
  await director.link('Entrants').click();
  await director.confirm('Withdraw: carol', 'Withdraw');
  await expect(page.locator('.event-stage h2')).toHaveText('Round 2 of 3');
  await director.confirm('Finish now', 'Finish the tournament');
  await expect(page.getByText('Final standings')).toBeVisible();
});

test('six windows follow their tournaments, and leave connections to spare', async ({
  visit,
  server,
}) => {
  const [director, alice] = await server.players('director', 'alice');
  const windows = [];
  for (let count = 0; count < 6; count++) {
    const { path, address } = await createTournament(director, { format: 'arena', minutes: 5 });
    const visitor = await visit(address, { beside: windows[0]?.visitor });
    await expect(visitor.button('Enter')).toBeVisible();
    windows.push({ path, visitor });
  }
  for (const { path } of windows) await alice.post(`${path}/entrants`, {});
  for (const { visitor } of windows) {
    await expect(visitor.page.locator('.entrants li')).toHaveText(['alice']);
  }
});
