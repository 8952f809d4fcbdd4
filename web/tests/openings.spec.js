// Games that begin with a balanced opening.

import { expect, test } from './support/fixtures.js';

test('a balanced opening is chosen, shown as given, and left alone', async ({ visit }) => {
  const visitor = await visit('/');
  const { page } = visitor;
  await page.getByLabel('Opening').selectOption('balanced');
  await expect(page.locator('.terms')).toHaveText('Othello · Classic CPU · Balanced opening');
  await visitor.start('Two at one screen');
  const { moves } = await visitor.game();
  await expect(page.locator('.moves .given')).toHaveText(moves);
  await expect(visitor.status).toContainText(`${moves[7]} was given as part of the opening`);
  await expect(visitor.button('Undo')).toBeDisabled();
  await visitor.move(visitor.playable.first());
  await expect(visitor.button('Call off')).toBeVisible();
  await visitor.move(visitor.playable.first());
  await expect(page.locator('.moves .given')).toHaveCount(8);

  await visitor.confirm('Black resigns');
  await visitor.button('Review').click();
  await expect(page.getByRole('img', { name: 'evaluation' })).toBeVisible({ timeout: 60_000 });
  await expect(visitor.headline).toContainText('8. The move');
  await visitor.button('Next move').click();
  await expect(visitor.status).toContainText(/^9\. Black played.*better/);
  await visitor.button(moves[2]).click();
  await expect(visitor.status).toHaveText(
    `3. The move ${moves[2]} was given as part of the opening.`,
  );
});

test('an opening is offered and sent only where it applies', async ({ visit }) => {
  const visitor = await visit('/');
  const opening = visitor.page.getByLabel('Opening');
  await opening.selectOption('balanced');
  for (const [away, back] of [
    ['Quick match', 'CPU'],
    ['Tic-tac-toe', 'Othello'],
  ]) {
    await visitor.choose(away);
    await expect(opening).toBeHidden();
    await visitor.choose(back);
    await expect(opening).toHaveValue('balanced');
  }
  await visitor.page.getByText('House rules').click();
  await visitor.page.getByLabel('Mirrored start').check();
  await expect(opening).toBeHidden();
  await visitor.start();
  expect(await visitor.game()).toMatchObject({ ply: 0, options: { opening: null } });
});
