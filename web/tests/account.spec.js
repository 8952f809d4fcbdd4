// The account view: the name, the password, devices and tokens, and leaving.

import { expect, test } from './support/fixtures.js';
import { playGame, TOP_ROW } from './support/server.js';

const password = 'correct horse';
const NEW_PASSWORD = 'New password (at least 8 characters)';

test('a guest takes a name and a password, and carries on elsewhere', async ({ visit, server }) => {
  await server.player('bob');
  const laptop = await visit('/');
  await laptop.start('Two at one screen');
  await laptop.play('d3');
  await laptop.link('guest-').click();
  laptop.tolerate(/409|422/);
  for (const [Name, answer] of [
    ['<b>', /^A name starts with a letter or digit/],
    ['   ', /^A name starts with a letter or digit/],
    ['Bob', 'Someone has that name already.'],
    ['ありす', 'You are now ありす.'],
  ]) {
    await laptop.submit({ Name });
    await expect(laptop.page.getByText(answer)).toBeVisible();
  }
  await expect(laptop.field('You sign in as')).toHaveValue('ありす');
  await expect(laptop.field(NEW_PASSWORD)).toHaveAttribute('autocomplete', 'new-password');
  await expect(laptop.page.getByText('not encrypted')).toHaveCount(0);
  await laptop.submit({ [NEW_PASSWORD]: password });
  await expect(laptop.toast).toHaveText('Your password is saved.');

  const phone = await visit('/#/account', { overLan: true, userAgent: 'iPhone Safari' });
  phone.tolerate(/401/);
  await expect(phone.page.getByText('not encrypted').first()).toBeVisible();
  await expect(phone.field('Name')).toHaveAttribute('autocomplete', 'username');
  await expect(phone.field('Password')).toHaveAttribute('autocomplete', 'current-password');
  await phone.submit({ Name: 'ありす', Password: 'mistaken' });
  await expect(phone.failure).toHaveText('The name or the password is wrong.');
  await phone.submit({ Password: password });
  // It was started with "No clock", so no time is named.
  await phone.link('Two at one screen Othello · Not counted Your turn').click();
  await phone.play('c3');

  await laptop.page.reload();
  await laptop.confirm('Revoke Safari · iPhone', 'Revoke');
  await expect(phone.page.getByText('You have been signed out')).toBeVisible();
  await expect(phone.toast).toBeEmpty();
  await phone.submit({ Name: 'ありす', Password: password });
  await phone.play('c4');

  await laptop.unfold('Change the password');
  laptop.tolerate(/403/);
  await laptop.submit({ 'Present password': 'mistaken', [NEW_PASSWORD]: 'battery staple' });
  await expect(laptop.failure).toHaveText('That is not your present password.');
  await laptop.submit({ 'Present password': password });
  await phone.button('Go on without signing in').click();
  await expect(phone.headline).toHaveText('White to move');
});

test('a password is suggested after a counted game, until put off', async ({ visit, server }) => {
  const players = [await server.player('alice'), await server.player('bob')];
  const { id } = await playGame(players, 'tictactoe', TOP_ROW);
  const alice = await visit(`/#/games/${id}`, { as: players[0] });
  await expect(alice.link('Keep them with a password')).toBeVisible();
  await alice.button('Not now').click();
  await alice.page.goto('/#/players/alice');
  await expect(alice.page.locator('h1')).toHaveText('alice');
  await expect(alice.link('Keep them with a password')).toBeHidden();
});

test('signing out ends the token, after a warning if it is the only way in', async ({
  visit,
  server,
}) => {
  const as = await server.player('alice');
  const alice = await visit('/#/account', { as });
  alice.tolerate(/401/);
  await alice.button('Sign out').click();
  await expect(alice.dialog).toContainText('This browser is your only way in');
  await alice.dialog.getByRole('button', { name: 'Sign out' }).click();
  await expect(alice.toast).toHaveText('You have signed out.');
  await expect(as.get('/me')).rejects.toThrow('unauthorized');
});

test('a bot’s token only plays, and outlives signing out with it', async ({ visit, server }) => {
  const owner = await visit('/#/account', { as: await server.player('alice') });
  await owner.unfold('Make a token for a bot');
  await owner.submit({ 'What to call it': '<deep> blue' });
  const Token = await owner.takeFromDialog('Token');
  await expect(owner.page.locator('.rows li').last()).toContainText('<deep> bluePlay only');

  const other = await visit('/#/sign-in');
  other.tolerate(/401|403/);
  await other.unfold('I have a token');
  for (const wrong of ['mistaken', 'トークン']) {
    await other.submit({ Token: wrong });
    await expect(other.failure).toHaveText('That token is not valid here.');
  }
  await other.submit({ Token: ` ${Token} ` });
  await other.link('alice').click();
  await expect(other.page.getByText('This token can only play')).toBeVisible();
  await expect(other.button('Delete the account')).toBeHidden();
  await other.confirm('Sign out');
  await other.unfold('I have a token');
  await other.submit({ Token });
  await expect(other.link('alice')).toBeVisible();
});

test('a tab with the old token does not erase the new one', async ({ visit, server }) => {
  const alice = await server.player('alice');
  const stale = await visit('/#/account', { as: alice });
  stale.tolerate(/401/);
  await expect(stale.button('Sign out')).toBeVisible();
  // A page gets no event for its own write, as a sleeping tab gets none for another's.
  const { token } = await alice.post('/me/tokens', { scope: 'full' });
  await stale.page.evaluate(
    (player) => localStorage.setItem('banmen.player', JSON.stringify(player)),
    { name: 'alice', token },
  );
  await alice.remove('/me/token');
  await stale.link('Scoreboard').click();
  await expect(stale.page.getByText('No rated game')).toBeVisible();
  await expect(stale.link('alice')).toBeVisible();
});

test('this device’s token can be shown and replaced', async ({ visit, server }) => {
  const as = await server.player('alice');
  const alice = await visit('/#/account', { as });
  alice.tolerate(/401/);
  await alice.unfold('This device’s token');
  await alice.button('Show the token').click();
  await expect(alice.field('Token')).toHaveValue(as.token);
  await alice.confirm('Replace');
  await expect(alice.toast).toHaveText('You have a new token.');
  await expect(as.get('/me')).rejects.toThrow('unauthorized');
  await expect(alice.link('alice')).toBeVisible();
});
