import { expect, test } from './support/fixtures.js';

test('a guest takes a name, and carries on from another device', async ({ visit, server }) => {
  await server.player('bob');
  const laptop = await visit('/');
  await laptop.start('Two at one screen');
  await laptop.play('d3');
  await laptop.link('guest-').click();
  laptop.tolerate(/409|422/);
  for (const [name, answer] of [
    ['<b>', /^A name starts with a letter or digit/],
    ['   ', /^A name starts with a letter or digit/],
    ['Bob', 'Someone has that name already.'],
    ['ありす', 'You are now ありす.'],
  ]) {
    await laptop.page.getByLabel('Name').fill(name);
    await laptop.button('Change').click();
    await expect(laptop.page.getByText(answer)).toBeVisible();
  }
  await laptop.button('Show the token').click();
  const token = await laptop.page.getByLabel('Token', { exact: true }).inputValue();

  const phone = await visit('/#/account');
  phone.tolerate(/401/);
  await phone.page.getByLabel('The token').fill('mistaken');
  await phone.button('Sign in').click();
  await expect(phone.failure).toHaveText('That token is not valid here.');
  await phone.page.getByLabel('The token').fill(token);
  await phone.button('Sign in').click();
  await expect(phone.link('ありす')).toBeVisible();
  // It was started with "No clock", so no time is named.
  await phone.link('Two at one screen Othello · Not counted Your turn').click();
  await phone.play('c3');

  await laptop.confirm('Replace');
  await expect(phone.link('Sign in')).toBeVisible();
  await laptop.confirm('Sign out');
  await expect(laptop.link('Sign in')).toBeVisible();
});

test('a tab with the old token does not erase the new one', async ({ visit, server }) => {
  const alice = await server.player('alice');
  const stale = await visit('/#/account');
  stale.tolerate(/401/);
  await stale.page.getByLabel('The token').fill(alice.token);
  await stale.button('Sign in').click();
  await stale.link('alice').click();
  await expect(stale.button('Sign out')).toBeVisible();
  const { token } = await alice.post('/me/token');
  // A page gets no event for its own write, as a sleeping tab gets none for another's.
  await stale.page.evaluate(
    (player) => localStorage.setItem('banmen.player', JSON.stringify(player)),
    { name: 'alice', token },
  );
  await stale.link('Scoreboard').click();
  await expect(stale.page.getByText('No rated game')).toBeVisible();
  await expect(stale.link('alice')).toBeVisible();
});

test.describe('with closed sign-up', () => {
  test.use({ serverFlags: { '--invitation-code': 'sesame' } });

  test('the invitation code is asked for', async ({ visit }) => {
    const guest = await visit('/');
    guest.tolerate(/403/);
    await guest.button('Play').click();
    await guest.button('Cancel').click();
    await expect(guest.failure).toHaveText('New players need an invitation code here.');
    await guest.button('Play').click();
    for (const [code, question] of [
      ['barley', 'by invitation'],
      ['sesame', 'not the invitation code'],
    ]) {
      await guest.page.getByRole('dialog', { name: question }).getByRole('textbox').fill(code);
      await guest.page.keyboard.press('Enter');
    }
    await expect(guest.headline).toHaveText('Your turn');
  });
});
