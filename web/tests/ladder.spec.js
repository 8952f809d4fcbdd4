// The CPU levels that a player has beaten, and the one to try next.

import { expect, test } from './support/fixtures.js';
import { refuse } from './support/server.js';

const PHONE = { viewport: { width: 360, height: 640 } };

/** Plays the first legal move against `random`, game after game, until that wins. */
async function beatRandom(player, kind) {
  for (;;) {
    let game = await player.post('/games', { kind, cpu: 'random', auto_cpu: true });
    while (game.turn) {
      game = await player.post(`/games/${game.id}/moves`, { move: game.legal_moves[0] });
    }
    if (game.result.winner === game.you) return game;
  }
}

const radio = ({ page }, name) => page.getByRole('radio', { name, exact: true });

test('a win ticks its level off, and leads to the next by keyboard', async ({ visit, server }) => {
  const alice = await server.player('alice');
  const visitor = await visit('/', { as: alice, ...PHONE });
  const { page } = visitor;
  await expect(page.getByText('Start with Random.')).toBeVisible();

  const won = await beatRandom(alice, 'tictactoe');
  await page.goto(`/#/games/${won.id}`);
  await visitor.tabTo(visitor.link('Next level: Classic'));
  await page.keyboard.press('Enter');
  await expect(page.locator('.terms')).toHaveText('Tic-tac-toe · Classic CPU');
  await expect(page.getByText('Try Classic next.')).toBeVisible();
  await visitor.tabTo(radio(visitor, 'Classic (suggested)'));
  await page.keyboard.press('ArrowLeft');
  await expect(radio(visitor, 'Random (beaten)')).toBeChecked();
  await expect(radio(visitor, 'Random (beaten)')).toBeFocused();

  await visitor.choose('Othello');
  await visitor.button('日本語').click();
  await expect(radio(visitor, 'ランダム （おすすめ）')).toBeVisible();
  await visitor.choose('入門');
  await expect(page.getByText('石と辺を取りたがります。レート 940。')).toBeVisible();
  await visitor.button('対局開始').click();
  await expect(visitor.seat('白')).toContainText('CPU 入門');
});

test('the top of the ladder has no next, and the form works without a ladder', async ({
  visit,
  server,
}) => {
  const visitor = await visit('/#/scoreboard', { as: await server.player('alice') });
  const { page } = visitor;
  const json = { name: 'alice', kinds: { othello: { beaten: ['master'], next: null } } };
  await page.route('**/ladders', (route) => route.fulfill({ json }));
  await page.goto('/#/');
  await expect(page.getByText('You have beaten the strongest level.')).toBeVisible();
  await expect(page.getByRole('radio', { name: /beaten|suggested/ })).toHaveValue('master');

  visitor.tolerate(/404/);
  await page.route('**/ladders', refuse('not_found', 404));
  await page.goto('/#/?kind=chess&level=wizard');
  await expect(page.locator('.suggestion')).toHaveCount(0);
  await visitor.start('Elite');
  await expect(visitor.seat('White')).toContainText('Elite CPU');
});
