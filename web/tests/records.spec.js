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
  await bob.page.keyboard.press('ArrowLeft');
  await bob.page.reload();
  await expect(bob.headline).toHaveText('1. alice played a1.');
  await bob.button('To the end').click();
  await expect(bob.status).toContainText('You lose');
});

test('a pasted game is reviewed, and a name like HTML stays text', async ({ visit }) => {
  const name = '<img src=x onerror=alert(1)>';
  const guest = await visit('/#/review');
  const record = guest.page.getByLabel('Paste');
  guest.tolerate(/422/);
  await record.fill('no game at all');
  await guest.button('Review').click();
  await expect(guest.toast).toHaveText(/^No game could be read: send a transcript/);
  await record.fill(`[Event "<b>Cup</b>"]\n[Black "${name}"]\n[White "bob"]\n\n${WIPEOUT}`);
  await guest.button('Review').click();
  await expect(guest.seat('Black')).toContainText(name);
  await expect(guest.page.getByText('<b>Cup</b>')).toBeVisible();
  await guest.page.getByRole('button', { name: /^8\. f5 −\d+/ }).click();
  await expect(guest.status).toContainText(
    /A mistake\. \w\d was better, by \d+ discs\. Black is ahead by 64/,
  );
  await guest.button('Next move').click();
  await expect(guest.status).toContainText(`${name} wins`);
  await expect(guest.page.locator('main').locator('img, b')).toHaveCount(0);
});

test('a file of several games is listed, with what was left out', async ({ visit }) => {
  const guest = await visit('/#/review');
  const games = [WIPEOUT, 'f5 a1', 'f5 d6 c3'].map(
    (moves, n) => `[Black "player ${n}"]\n\n${moves}\n`,
  );
  const file = { name: 'club.pgn', mimeType: 'text/plain', buffer: Buffer.from(games.join('\n')) };
  await guest.page.getByLabel('choose a file').setInputFiles(file);
  await guest.button('Review').click();
  await expect(guest.page.getByRole('heading', { name: '2 games read, 1 left out' })).toBeVisible();
  await expect(guest.page.getByText(/^Game 2: .*a1/)).toBeVisible();
  await guest.link('player 2').click();
  await expect(guest.moves).toHaveCount(3);
});

test('an import names the encoding that is chosen, and only for a file', async ({ visit }) => {
  const guest = await visit('/#/review');
  const { page } = guest;
  await page.route('**/v1/imports*', (route) =>
    route.fulfill({ json: { imported: [], rejected: [] } }),
  );
  const query = async () => {
    const [request] = await Promise.all([
      page.waitForRequest('**/v1/imports*'),
      guest.button('Review').click(),
    ]);
    await expect(guest.announcement).toHaveText('0 games read');
    await guest.announcement.evaluate((element) => element.replaceChildren());
    return new URL(request.url()).search;
  };
  const file = { name: 'club.pgn', mimeType: 'text/plain', buffer: Buffer.from(WIPEOUT) };
  await page.getByLabel('choose a file').setInputFiles(file);
  expect(await query()).toBe('');
  await page.getByLabel('choose a file').focus();
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('encoding')).toBeFocused();
  await page.keyboard.press('s');
  expect(await query()).toBe('?encoding=shift_jis');
  await page.getByLabel('Paste').fill(WIPEOUT);
  expect(await query()).toBe('');
});
