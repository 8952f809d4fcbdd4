import { createHash } from 'node:crypto';
import { sha256 } from '../site/js/games/bingo/commitment.js';
import { expect, test } from './support/fixtures.js';

test('the page’s SHA-256 agrees with Node’s at every length', () => {
  for (let length = 0; length < 200; length++) {
    const message = '盤'.padEnd(length, '0123456789,:').slice(0, length);
    expect(sha256(message)).toBe(createHash('sha256').update(message).digest('hex'));
  }
});

test('a card that was changed does not pass the check', async ({ visit, server }) => {
  const alice = await server.player('alice');
  const { id } = await alice.post('/games', { kind: 'bingo' });
  const game = await alice.post(`/games/${id}/resign`);
  const { page } = await visit(`/#/games/${id}`);
  await expect(page.getByText('both cards match the seal')).toBeVisible();
  game.state.cards.second.reverse();
  await page.route(`**/v1/games/${id}`, (route) => route.fulfill({ json: game }));
  await page.reload();
  await expect(page.getByText('do not match the seal')).toBeVisible();
});
