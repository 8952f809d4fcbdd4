// A club's records: games from real boards, voiding, deleting, and the table of points.

import { expect, test } from './support/fixtures.js';
import { playGame, TOP_ROW, WIPEOUT } from './support/server.js';

test('games from a real board are recorded in three ways, and one is voided', async ({
  visit,
  server,
}) => {
  await server.players('alice', 'bob');
  const admin = await visit('/#/admin/results', { as: await server.admin('organiser') });
  admin.tolerate(/422/);
  const { page } = admin;
  const choosePlayers = async () => {
    await page.getByRole('combobox', { name: 'Black' }).selectOption('alice');
    await page.getByRole('combobox', { name: 'White' }).selectOption('bob');
  };
  await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption('othello');
  await admin.choose('Score');
  await admin.submit({ 'Score for Black': '70' });
  await expect(admin.failure).toHaveText('Choose two different members.');
  await choosePlayers();
  await admin.button('Record').click();
  await expect(admin.failure).toContainText('cannot end with that score');
  await admin.submit({ 'Score for Black': '40' });
  await expect(page.locator('form [role=status]')).toContainText(
    'Recorded alice vs bob: alice wins.',
  );

  await choosePlayers();
  await admin.choose('Moves');
  for (const [moves, refusal] of [
    ['f5 a1', 'Move 2 cannot be played.'],
    ['f5 d6', 'The moves stop before the end of the game. Choose the result too.'],
  ]) {
    await admin.field('The moves').fill(moves);
    await admin.button('Record').click();
    await expect(admin.failure).toHaveText(refusal);
  }
  await admin.field('The moves').fill(WIPEOUT);
  await admin.button('Swap the sides').click();
  await admin.button('Record').click();
  await expect(admin.link(/bob vs alice.*Real board 64–0/)).toBeVisible();

  await choosePlayers();
  await admin.choose('Who won', 'Draw');
  await admin.submit({ 'Played on': '2020-02-29' });
  await expect(admin.link(/Feb 29, 2020 · Real board Draw/)).toBeVisible();

  const wrong = page.getByRole('listitem').filter({ hasText: '40–24' });
  await wrong.getByRole('button', { name: 'Void' }).click();
  await admin.submit({ 'Reason, which everyone can read': '<b>wrong</b> pair' });
  await wrong.getByRole('link', { name: 'Voided' }).click();
  await expect(admin.status).toContainText('An admin voided the game: “<b>wrong</b> pair”');
  expect((await server.get('/players/alice')).total).toMatchObject({
    wins: 0,
    losses: 1,
    draws: 1,
  });

  await expect(page.locator('.panel')).toBeHidden();
  await page.goto('/#/players/alice');
  await expect(page.locator('figcaption')).toHaveText(/after 2 games$/);

  await page.goto('/#/scoreboard');
  await page.getByLabel('Order').selectOption('Points');
  const points = page.locator('tbody td:first-of-type');
  await expect(points).toHaveText(['1.5', '0.5']);
  await admin.unfold('Season');
  await admin.field('To').fill('2020-02-29');
  await expect(points).toHaveText(['0.5', '0.5']);
});

test('an admin voids a game from its own view, and bots can be left out', async ({
  visit,
  server,
}) => {
  const players = [await server.player('robot', { bot: true }), await server.player('bob')];
  await playGame(players, 'tictactoe', TOP_ROW);
  const { id } = await playGame(players, 'tictactoe', TOP_ROW);
  const admin = await visit(`/#/games/${id}`, { as: await server.admin('organiser') });
  await admin.button('Void this game').click();
  await admin.submit({ 'Reason, which everyone can read': 'a test' });
  await expect(admin.page.locator('.heading .badge')).toHaveText('Voided');
  await expect(admin.button('Void this game')).toBeHidden();
  await admin.link('Scoreboard').click();
  await expect(admin.page.locator('tbody a')).toHaveText(['robot', 'bob']);
  await admin.field('Leave out bots').check();
  await expect(admin.page.locator('tbody a')).toHaveText(['bob']);
});

test('a deleted player’s seat has no name and no link', async ({ visit, server }) => {
  const password = 'correct horse';
  const players = [await server.player('alice', { password }), await server.player('bob')];
  const { id } = await playGame(players, 'tictactoe', TOP_ROW);
  const alice = await visit('/#/account', { as: players[0] });
  alice.tolerate(/401|403/);
  await alice.button('Delete the account').click();
  await alice.submit({ Password: 'mistaken' });
  await expect(alice.failure).toHaveText('That is not your present password.');
  await alice.submit({ Password: password });
  await expect(alice.toast).toHaveText('Your account has been deleted.');

  const admin = await visit(`/#/games/${id}`, { as: await server.admin('organiser') });
  await expect(admin.headline).toHaveText('Deleted player wins');
  await expect(admin.page.locator('.seats a')).toHaveText(['bob']);
  await admin.link('Admin').click();
  await admin.unfold('bob');
  await admin.confirm('Delete', 'Delete for good');
  await expect(admin.page.locator('.rows li')).toHaveText([/^organiser/]);
});

test('an import is deleted by whoever imported it', async ({ visit, server }) => {
  const as = await server.player('alice');
  const { imported } = await as.post('/imports', WIPEOUT);
  const alice = await visit(`/#/review/${imported[0]}`, { as });
  await alice.confirm('Delete this import', 'Delete');
  await expect(alice.page).toHaveURL('/#/review');
  await expect(server.get(`/games/${imported[0]}`)).rejects.toThrow('not_found');
});
