// Othello on 6x6, on 10x10 and reversed.

import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.js';
import { playGame, WIPEOUT } from './support/server.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

test('10 by 10 is played to its last square on a phone, by touch and by keyboard', async ({
  visit,
  server,
}) => {
  const alice = await server.player('alice');
  const position = `OX${'-'.repeat(94)}XOO- X`;
  const { id } = await alice.post('/games', { kind: 'othello10', hotseat: true, position });
  const pair = await visit(`/#/games/${id}`, { as: alice, ...PHONE });
  const { page } = pair;
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  const { x, y, width, height } = await pair.square('j10').boundingBox();
  expect(Math.min(width, height), 'the least size of a target in WCAG').toBeGreaterThan(24);
  expect([x + width <= 360, y + height <= 640]).toEqual([true, true]);

  await pair.square('j10').tap();
  await expect(pair.square('j10')).toHaveAccessibleName('j10, Black, last move');
  await expect(pair.square('h10').locator('.piece')).toHaveCSS('--flip-order', '2');
  await expect(pair.seat('Black').getByRole('img')).toHaveAccessibleName('5 discs');
  await pair.square('j10').focus();
  const keys = [...Array(9).fill('ArrowUp'), 'Home', 'ArrowRight', 'ArrowRight', 'Enter'];
  for (const key of keys) await page.keyboard.press(key);
  await expect(pair.headline).toHaveText('Black wins');
  await expect(pair.status).toContainText('97–3 with the empty squares, from 4–3 discs');
});

test('the house rules fit the size of the board', async ({ visit }) => {
  const pair = await visit('/');
  await pair.choose('Othello 6×6');
  await pair.page.getByText('House rules').click();
  await pair.page.getByLabel('White moves first').check();
  await pair.start('Two at one screen');
  await expect(pair.page.getByRole('gridcell')).toHaveCount(36);
  await pair.play('d2');
  await expect(pair.square('d3')).toHaveAccessibleName('d3, White');
});

test('anti-Othello says that fewer discs win: in its rules, its result and its review', async ({
  visit,
  server,
}) => {
  const players = await server.players('alice', 'bob');
  const { id } = await playGame(players, 'antiothello', WIPEOUT);
  const bob = await visit('/', { as: players[1] });
  await bob.choose('Anti-Othello');
  await bob.button('Anti-Othello rules').click();
  await expect(bob.page.getByRole('dialog')).toContainText('Fewer discs win');
  await bob.button('Close').click();

  await bob.page.goto(`/#/games/${id}`);
  await expect(bob.headline).toHaveText('You win');
  await expect(bob.status).toContainText('The score is 0–13. Fewer discs win.');
  await bob.button('日本語').click();
  await expect(bob.status).toContainText('石数は 0–13、少ないほうが勝ちです。');

  await bob.page.goto(`/#/review/${id}?ply=9`);
  await expect(bob.page.locator('h1')).toContainText('負けオセロの検討');
  await expect(bob.page.locator('.mistakes')).toHaveCount(2);
});

test('a pasted record names its variant, which the download names again', async ({ visit }) => {
  const guest = await visit('/#/review', PHONE);
  const { page } = guest;
  await page.getByLabel('Paste').fill('(;GM[2]SZ[6];B[d5];W[e3];B[d2];W[e5];B[f4])');
  await guest.button('Review').click();
  await expect(page.locator('h1')).toContainText('Othello 6×6');
  await expect(page.getByRole('gridcell')).toHaveCount(36);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    guest.link('Download').click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain('[Variant "Othello 6x6"]');
});
