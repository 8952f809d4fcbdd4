// What the page says when the server refuses.

import { expect, test } from './support/fixtures.js';
import { knownWords } from './support/openapi.js';
import { playGame, refuse, WIPEOUT } from './support/server.js';

const JAPANESE = { locale: 'ja-JP' };

test('no error of the API is shown in English on the Japanese page', async ({ visit, server }) => {
  const alice = await visit('/#/account', { as: await server.player('alice'), ...JAPANESE });
  alice.tolerate(/409/);
  let code;
  await alice.page.route('**/v1/me', (route) =>
    route.request().method() === 'PATCH' ? refuse(code)(route) : route.continue(),
  );
  for (code of [...knownWords('Code'), 'yet_to_come']) {
    await Promise.all([alice.page.waitForResponse('**/v1/me'), alice.button('変更').click()]);
    await expect(alice.failure, code).toHaveText(/^[^a-z]+(（\w+）。)?$/);
  }
});

test('a scoreboard that fails shows the error in its place, with a retry', async ({
  visit,
  server,
}) => {
  await playGame(await server.players('alice', 'bob'), 'othello', WIPEOUT);
  const visitor = await visit('/#/scoreboard?kind=othello');
  visitor.tolerate(/500/);
  await expect(visitor.link('alice')).toBeVisible();
  await visitor.page.route('**/v1/scoreboard*', refuse('internal', 500), { times: 1 });
  await visitor.choose('Bingo');
  await expect(visitor.failure).toHaveText('The server ran into a fault.');
  await expect(visitor.link('alice')).toBeHidden();
  await visitor.button('Try again').click();
  await expect(visitor.page.getByText('No rated game')).toBeVisible();
  await expect(visitor.failure).toBeHidden();
});

test('a form that fails can be tried again from beside its button', async ({ visit }) => {
  const guest = await visit('/', { viewport: { width: 320, height: 568 } });
  guest.tolerate(/500/);
  await guest.page.route('**/v1/games', refuse('internal', 500), { times: 1 });
  await guest.button('Play').click();
  await expect(guest.failure).toBeInViewport({ ratio: 1 });
  await guest.button('Try again').click();
  await expect(guest.headline).toHaveText('Your turn');
});

test('a challenge to yourself is refused in the page’s own words', async ({ visit }) => {
  const alice = await visit('/#/?challenge=alice');
  alice.tolerate(/422/);
  await alice.page.getByLabel('Your name').fill('alice');
  await alice.button('Play').click();
  await expect(alice.failure).toHaveText('You cannot challenge yourself or a CPU by name.');
  await expect(alice.page.getByLabel('Your name')).toBeHidden();
});
