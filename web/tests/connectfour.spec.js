import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/fixtures.js';

const PHONE = { viewport: { width: 375, height: 667 } };

test('a tap or a key anywhere in a column drops a stone into it', async ({ visit }) => {
  const pair = await visit('/', PHONE);
  const { page } = pair;
  const drop = (column, row = 6) => pair.move(pair.square(`Column ${column} row ${row}`));
  await pair.start('Four in a Row', 'Two at one screen');
  await expect(pair.playable).toHaveCount(7);
  await drop(4);
  await expect(pair.square('Column 4 row 1')).toHaveAccessibleName(/Blue, last move$/);
  await expect(pair.status).toContainText('Blue played column 4.');
  for (const row of [1, 3, 2, 4, 6]) await drop(4, row);
  await pair.square('Column 4 row 3').click();
  await expect(pair.toast).toHaveText('Column 4 is full.');

  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(pair.square('Column 5 row 1')).toHaveAccessibleName(/Blue, last move$/);
  for (const column of [1, 6, 1, 7]) await drop(column);
  await expect(pair.headline).toHaveText('Blue wins');
  await expect(page.locator('.strike polyline')).toHaveAttribute('points', '3,5 4,5 5,5 6,5');
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  await pair.button('日本語').click();
  await expect(page.getByRole('grid', { name: '四目並べの盤面' })).toBeVisible();
  await expect(pair.square('7列1段')).toHaveAccessibleName(/^7列1段, 青/);
});

test('a review says who wins and how soon', async ({ visit, server }) => {
  const alice = await server.player('alice');
  const position = 'OXOX--- OXOX--- OXOX--- XOXO--- XOXOXO- XOXOXO- X';
  const { id } = await alice.post('/games', { kind: 'connectfour', hotseat: true, position });
  for (const move of [7, 7, 5, 7, 5]) await alice.post(`/games/${id}/moves`, { move });
  const reader = await visit(`/#/review/${id}`, { as: alice, ...PHONE });
  await expect(reader.status).toContainText('Blue can force a win in 7 moves.');
  for (const remarks of [
    /A mistake. [56] would have won. The game is level./,
    /A mistake. [56] would have held the draw. Blue can force a win in 6 moves./,
    'Nothing was better.',
    '5 would have held out longer. Blue can force a win in 1 move.',
  ]) {
    await reader.button('Next move').click();
    await expect(reader.status).toContainText(remarks);
  }
  await reader.button('日本語').click();
  await expect(reader.status).toContainText('青があと1手で勝てます。');
});
