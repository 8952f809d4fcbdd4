// The page tells a player what happens in their games, whichever view they are on.

import { expect, test } from './support/fixtures.js';
import { playGame } from './support/server.js';

const WORDS = {
  'en-GB': {
    challenge: 'alice challenges you.',
    start: 'Your game against alice has started.',
    turn: 'It is your turn against alice.',
    draw: 'alice offers a draw.',
    declined: 'alice declined the draw.',
    ending: 'Against alice: You win. alice resigned.',
  },
  'ja-JP': {
    challenge: 'aliceから対局の申し込みです。',
    start: 'aliceとの対局が始まりました。',
    turn: 'aliceとの対局で、あなたの番です。',
    draw: 'aliceが引き分けを提案しています。',
    declined: 'aliceが引き分けを断りました。',
    ending: 'aliceとの対局：あなたの勝ちです。 aliceが投了しました。',
  },
};

/** Replaces the browser's sound and notifications with records of them, in `window.alerts`. */
function recordAlerts() {
  window.alerts = [];
  OscillatorNode.prototype.start = () => window.alerts.push('sound');
  OscillatorNode.prototype.stop = () => {};
  window.Notification = class {
    static permission = 'default';
    static requestPermission = async () => 'granted';
    constructor(_, { body }) {
      window.alerts.push(body);
      window.lastNotification = this;
    }
    close() {}
  };
}

for (const [locale, words] of Object.entries(WORDS)) {
  test(`each event has a notice and a count on any view, in ${locale}`, async ({
    visit,
    server,
  }) => {
    const [alice, bob] = await server.players('alice', 'bob');
    const visitor = await visit('/v1/kinds', { as: bob, locale });
    const { page } = visitor;
    await visitor.goLive('/#/scoreboard');
    const expectNotice = async (message, { id }, count) => {
      const link = visitor.banner.getByRole('link', { name: message, exact: true });
      await expect(link).toHaveAttribute('href', `#/games/${id}`);
      await expect(visitor.bell).toHaveText(`${count}`);
      await expect(page).toHaveTitle(new RegExp(`^\\(${count}\\) `));
    };
    await expectNotice(
      words.challenge,
      await alice.post('/games', { kind: 'bingo', opponent: 'bob' }),
      1,
    );

    await page.goto('/#/account');
    const game = await bob.post('/games', { kind: 'othello', open: true, seat: 'second' });
    const act = (player, action, body) => player.post(`/games/${game.id}/${action}`, body);
    await expectNotice(words.start, await act(alice, 'join'), 2);
    await act(alice, 'moves', { move: 'd3' });
    await act(bob, 'moves', { move: 'c3' });
    await expect(visitor.bell).toHaveText('1');
    await expectNotice(words.turn, await act(alice, 'moves', { move: 'c4' }), 2);

    await page.goto('/#/players/alice');
    await expectNotice(words.draw, await act(alice, 'draw'), 2);
    await act(bob, 'moves', { move: 'e3' });
    await expect(visitor.bell).toHaveText('1');
    await act(bob, 'draw');
    await expect.poll(() => page.evaluate(hasOffered, game.id)).toBe(true);
    await expectNotice(words.declined, await act(alice, 'draw', { agree: false }), 2);
    await expectNotice(words.ending, await act(alice, 'resign'), 2);

    await visitor.tabTo(visitor.banner.getByRole('link'));
    await page.keyboard.press('Enter');
    await expect(visitor.status).toContainText('alice');
    await expect(visitor.bell).toHaveText('1');
  });
}

/** Whether the page has heard of an offer. A stream may skip a version that is soon replaced. */
async function hasOffered(id) {
  const { currentGames } = await import('./web/js/live/inbox.js');
  return currentGames().some((game) => game.id === id && game.draw_offer);
}

test('a game that ends while the page is closed stays listed until it is seen', async ({
  visit,
  server,
}) => {
  const [alice, bob] = await server.players('alice', 'bob');
  const { id } = await playGame([alice, bob], 'othello', 'd3 c3 c4');
  const visitor = await visit('/#/notices', { as: bob });
  const { page } = visitor;
  await expect(visitor.link('It is your turn against alice.')).toBeVisible();
  await page.goto('/v1/kinds');
  await alice.post(`/games/${id}/resign`);
  await page.goto('/');
  await expect(visitor.link(/alice.*Won/)).toBeVisible();
  await page.reload();
  await expect(visitor.bell).toHaveAccessibleName('1 notice');
  await visitor.bell.click();
  await visitor.button('Mark as read').click();
  await expect(page).toHaveTitle('Notices · Banmen');
  await alice.post('/games', { kind: 'bingo', opponent: 'bob' });
  await page.reload();
  await expect(page.locator('.games a')).toHaveText([/alice challenges you/]);
});

test('the sound can be switched off, and system notifications on', async ({ visit, server }) => {
  const [alice, bob] = await server.players('alice', 'bob');
  const visitor = await visit('/v1/kinds', { as: bob });
  const { page } = visitor;
  await page.addInitScript(recordAlerts);
  await visitor.goLive('/#/scoreboard');
  await visitor.bell.click();
  await visitor.setHidden(true);
  await alice.post('/games', { kind: 'bingo', opponent: 'bob' });
  await expect(visitor.bell).toHaveText('1');
  expect(await page.evaluate(() => window.alerts.splice(0))).toEqual(['sound']);

  await page.getByLabel('Play a sound').uncheck();
  await page.getByLabel('Show system notifications').check();
  const { id } = await alice.post('/games', { kind: 'othello', opponent: 'bob' });
  await expect(visitor.bell).toHaveText('2');
  expect(await page.evaluate(() => window.alerts)).toEqual(['alice challenges you.']);
  await page.evaluate(() => window.lastNotification.onclick());
  await expect(page).toHaveURL(new RegExp(id));
});

test('over plain HTTP the page says why it cannot notify', async ({ visit, server }) => {
  const { page } = await visit('/#/notices', { as: await server.player('bob'), overLan: true });
  await expect(page.getByText('They need HTTPS.')).toBeVisible();
});
