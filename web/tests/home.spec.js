// The form for a new game, and the lists beside it.

import { expect, test } from './support/fixtures.js';

test('what stops a game from counting is said at the button and in the game, and not remembered', async ({
  visit,
}) => {
  const guest = await visit('/', { viewport: { width: 320, height: 568 } });
  const { page } = guest;
  const terms = page.locator('.terms');
  await page.getByText('House rules').click();
  await page.getByLabel('Casual game').check();
  await page.getByLabel('Pass at will').check();
  await page.getByLabel('Clock').selectOption('rapid');
  await page.evaluate(() => scrollTo(0, 0));
  await expect(terms).toHaveText(/Casual game.*Pass at will · Not counted$/);
  await expect(terms).toBeInViewport({ ratio: 1 });
  await guest.start();
  await expect(page.getByText('Not counted')).toBeInViewport();
  await guest.link('Banmen').click();
  await expect(terms).toHaveText('Othello · Classic CPU · 10 min + 5 sec');
  await guest.start();
  expect((await guest.game()).counted).toBe(true);
});

test('each game keeps its own level', async ({ visit }) => {
  const guest = await visit('/');
  await guest.choose('Club', 'Tic-tac-toe', 'Master', 'Othello');
  await guest.start();
  await expect(guest.seat('White')).toContainText('Club CPU');
});

test('a change of language keeps what was typed and chosen', async ({ visit }) => {
  const guest = await visit('/');
  const { page } = guest;
  await guest.choose('A friend', 'Second');
  await page.getByLabel('Their name').fill('bob');
  await page.getByLabel('Your name').fill('alice');
  await page.getByText('House rules').click();
  await page.getByLabel('Mirrored start').check();
  await guest.button('日本語').click();
  await expect(page.getByLabel('相手の名前')).toHaveValue('bob');
  await expect(page.getByLabel(/^名前/)).toHaveValue('alice');
  await expect(page.getByRole('radio', { name: '後手' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: '初期配置を左右反転' })).toBeChecked();
  await expect(guest.button('English')).toBeFocused();

  await guest.link('研究').click();
  await page.getByLabel('貼り付け').fill('f5 d6');
  await guest.button('English').click();
  await expect(page.getByLabel('Paste')).toHaveValue('f5 d6');
  const file = { name: 'club.pgn', mimeType: 'text/plain', buffer: Buffer.from('f5') };
  await page.getByLabel('choose a file').setInputFiles(file);
  await guest.button('日本語').click();
  await expect(page.getByLabel('ファイルを選択')).toHaveValue(/club\.pgn$/);
});

test('a name of only spaces is refused', async ({ visit }) => {
  const guest = await visit('/');
  guest.tolerate(/422/);
  await guest.page.getByLabel('Your name').fill(' 　');
  await guest.button('Play').click();
  await expect(guest.failure).toHaveText(/^A name starts with a letter/);
  await expect(guest.link('Sign in')).toBeVisible();
  await guest.page.getByLabel('Your name').fill('alice');
  await guest.choose('A friend');
  await guest.page.getByLabel('Their name').fill('  ');
  await guest.button('Play').click();
  await expect(guest.failure).toHaveText(/^A name starts with a letter/);
});

test('the lobby goes on past its first page, and Back returns to the same place', async ({
  visit,
  server,
}) => {
  const [first, alice] = await server.players('first', 'alice');
  await first.post('/games', { kind: 'bingo', open: true });
  for (let count = 0; count < 24; count++)
    await alice.post('/games', { kind: 'othello', open: true });
  const visitor = await visit('/', { viewport: { width: 375, height: 600 } });
  const { page } = visitor;
  await expect(visitor.link('Join')).toHaveCount(20);
  await visitor.button('Show more').click();
  const oldest = visitor.link('first');
  await oldest.focus();
  const place = await oldest.boundingBox();
  await page.keyboard.press('Enter');
  await expect(visitor.headline).toHaveText('first is looking for an opponent');
  await page.goBack();
  await expect(visitor.link('Join')).toHaveCount(25);
  await expect(oldest).toBeFocused();
  expect(await oldest.boundingBox()).toEqual(place);
});
