// Links that sign in or invite, and servers that are not open to all.

import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.js';
import { playGame, TOP_ROW } from './support/server.js';

const password = 'correct horse';
const NEW_PASSWORD = 'New password (at least 8 characters)';

/** The squares of the QR code on the screen, with its margin, as rows of `0` and `1`. */
const drawnSquares = ({ page }) =>
  page.getByRole('img', { name: 'QR code' }).evaluate((picture) => {
    const places = Array.from({ length: picture.viewBox.baseVal.width }, (_, at) => at + 0.5);
    const isDark = (x, y) => picture.lastChild.isPointInFill(new DOMPoint(x, y));
    return places.map((y) => places.map((x) => Number(isDark(x, y))).join(''));
  });

test('a link for another device waits for a tap, and works once', async ({ visit, server }) => {
  const laptop = await visit('/#/account', { as: await server.player('alice', { password }) });
  const answer = laptop.page.waitForResponse('**/v1/me/link');
  await laptop.button('Add another device').click();
  const { qr, recovery } = await (await answer).json();
  const margin = Array(4).fill('0'.repeat(qr.length + 8));
  expect(await drawnSquares(laptop)).toEqual([
    ...margin,
    ...qr.map((row) => `0000${row}0000`),
    ...margin,
  ]);
  await expect(laptop.dialog).toContainText('another device cannot open it');
  const link = await laptop.takeFromDialog('Link');

  const [scanner, phone] = [await visit(link), await visit(link)];
  await expect(scanner.button('Sign in')).toBeVisible();
  await expect(scanner.page).toHaveURL('/#/sign-in');
  await phone.button('日本語').click();
  await phone.button('ログイン').click();
  await expect(phone.page.locator('h1')).toHaveText('対局を始める');
  await expect(phone.link('alice')).toBeVisible();

  scanner.tolerate(/401/);
  await scanner.link('Sign in another way').click();
  await scanner.unfold('forgotten it?');
  await scanner.submit({ 'One-time code or link': recovery });
  await expect(scanner.failure).toContainText('has been used');
});

test('an admin’s link leads to a new password, and spares the guest who was there', async ({
  visit,
  server,
}) => {
  const admin = await server.admin('organiser');
  await server.player('alice', { password });
  const { url } = await admin.post('/admin/players/alice/recovery');
  const visitor = await visit(url, { as: await server.player('guest') });
  await visitor.button('Sign in').click();
  await expect(visitor.dialog).toContainText('guest, who has no password');
  await visitor.button('Cancel').click();
  await visitor.submit({ [NEW_PASSWORD]: 'the guest’s own' });
  await expect(visitor.toast).toHaveText('Your password is saved.');
  await visitor.button('Sign in').click();
  await expect(visitor.page.locator('h1')).toHaveText('Choose a password');
  await visitor.submit({ [NEW_PASSWORD]: 'battery staple' });
  await expect(visitor.page.locator('h1')).toHaveText('Start a game');

  visitor.tolerate(/401/);
  await visitor.page.goto('/#/sign-in');
  await visitor.submit({ Name: 'guest', Password: 'mistaken' });
  await expect(visitor.failure).toHaveText('The name or the password is wrong.');
  await expect(visitor.link('alice')).toBeVisible();
  await visitor.submit({ Password: 'the guest’s own' });
  await expect(visitor.link('guest')).toBeVisible();
});

test('a link works under a proxy’s path, in a browser whose token has ended', async ({
  visit,
  server,
}) => {
  const [admin, as] = [await server.admin('organiser'), await server.player('alice')];
  const { recovery } = await admin.post('/admin/players/alice/recovery');
  await as.remove('/me/token');
  const alice = await visit('/healthz', { as, overLan: true });
  alice.tolerate(/401|favicon/);
  await alice.page.route('**/club/**', (route, request) =>
    route.continue({
      url: request.url().replace('/club/', '/'),
      headers: { ...request.headers(), 'X-Forwarded-Prefix': '/club' },
    }),
  );
  await alice.page.goto(`/club/#/sign-in/${recovery}`);
  await alice.button('Sign in').click();
  await alice.button('Not now').click();
  await alice.link('alice').click();
  await alice.button('Add another device').click();
  await expect(alice.field('Link')).toHaveValue(new RegExp(`^${alice.origin}/club/#/sign-in/.`));
  await expect(alice.dialog.locator('.warning')).toHaveCount(0);
});

test.describe('with closed sign-up', () => {
  test.use({ serverFlags: { '--invitation-code': 'sesame' } });

  test('the invitation is asked for', async ({ visit }) => {
    const guest = await visit('/');
    guest.tolerate(/403/);
    await guest.button('Play').click();
    await guest.button('Cancel').click();
    await expect(guest.failure).toHaveText('New players need an invitation here.');
    await guest.button('Play').click();
    await guest.submit({ 'Invitation code or link': 'barley' });
    await expect(guest.dialog).toContainText('That invitation is wrong');
    await guest.submit({ 'Invitation code or link': 'sesame' });
    await expect(guest.headline).toHaveText('Your turn');
  });
});

test.describe('on a private server', () => {
  test.use({ serverFlags: { '--private': [], '--invitation-code': 'sesame' } });
  const invitation = 'sesame';

  test('a visitor signs in, and is where they were going', async ({ visit, server }) => {
    const players = [
      await server.player('alice', { invitation, password }),
      await server.player('bob', { invitation }),
    ];
    const { id } = await playGame(players, 'tictactoe', TOP_ROW);
    const alice = await visit(`/#/review/${id}?ply=1`, { overLan: true });
    await expect(alice.page.getByText('for its members only')).toBeVisible();
    await expect(alice.link('Scoreboard')).toBeHidden();
    await alice.submit({ Name: 'ALICE', Password: password });
    await expect(alice.headline).toHaveText('1. You played a1.');
    const download = alice.page.waitForEvent('download');
    await alice.link('Download the record').click();
    expect(await readFile(await (await download).path(), 'utf8')).toMatch(/a1\s*a2\s*b1/);
  });

  test('an invitation’s link lets in as many as it was made for', async ({ visit, server }) => {
    const admin = await visit('/#/admin/invitations', {
      as: await server.admin('organiser', { invitation }),
    });
    await admin.button('Make the link').click();
    const link = await admin.takeFromDialog('Link');
    await expect(admin.page.getByText('1 of 1 place left')).toBeVisible();
    const [first, second] = [await visit(link), await visit(link)];
    await expect(first.page).toHaveURL('/#/join');
    await first.submit({ 'Choose a name': 'alice', 'Choose a password (optional)': password });
    await expect(first.page.locator('h1')).toHaveText('Start a game');
    second.tolerate(/403/);
    await second.submit({ 'Choose a name': 'bob' });
    await expect(second.failure).toContainText('used up');

    await admin.submit({ People: '12' });
    await admin.takeFromDialog('Link');
    await expect(admin.page.locator('.rows li')).toHaveText([/12 of 12 places left/]);
    await admin.confirm('Revoke');
    await expect(admin.page.getByText('There is no open invitation.')).toBeVisible();
  });
});
