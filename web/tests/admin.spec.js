// The admin's page: members and the log.

import { expect, test } from './support/fixtures.js';

test('an admin adds, renames, disables and promotes a member, by the log', async ({
  visit,
  server,
}) => {
  const admin = await visit('/', { as: await server.admin('organiser') });
  admin.tolerate(/409/);
  await admin.link('Admin').click();
  await admin.submit({ 'New name': 'alice' });
  const alice = await visit(await admin.takeFromDialog('Link'));
  alice.tolerate(/403/);
  await alice.button('Sign in').click();
  await alice.button('Not now').click();
  await expect(alice.link('alice')).toBeVisible();
  await expect(alice.link('Admin')).toBeHidden();
  await alice.page.goto('/#/admin');
  await expect(alice.page.locator('h1')).toContainText('Only an admin');

  await admin.unfold('organiser');
  await admin.confirm('Disable');
  await expect(admin.failure).toHaveText(
    'This is the only admin. Make someone else an admin first.',
  );
  await admin.button('Cancel').click();

  await admin.unfold('alice');
  await admin.button('Rename').click();
  for (const name of ['Organiser', 'alicia']) {
    await admin.dialog.getByRole('textbox').fill(name);
    await admin.page.keyboard.press('Enter');
    await expect(admin.failure).toHaveText(
      name === 'alicia' ? [] : ['Someone has that name already.'],
    );
  }
  const row = admin.page.locator('summary', { hasText: 'alicia' });
  await expect(row).toBeVisible();
  await expect(admin.button('Rename')).toBeFocused();
  await admin.confirm('Disable');
  await expect(row).toContainText('Disabled');
  await alice.page.goto('/#/account');
  await expect(alice.page.getByText('This account is disabled')).toBeVisible();
  await admin.button('Enable').click();
  await admin.button('Make a sign-in link').click();
  expect(await admin.takeFromDialog('Link')).toContain('/#/sign-in/');
  await admin.button('Role').click();
  await admin.choose('Admin');
  await admin.button('Save').click();
  await expect(row).toContainText('Admin');

  await alice.page.reload();
  await alice.link('Admin').click();
  await alice.link('Log').click();
  await expect(alice.page.locator('.rows .caption > span')).toHaveText([
    'organiser gave alicia the role “Admin”.',
    'organiser made a sign-in link for alicia.',
    'organiser enabled alicia.',
    'organiser disabled alicia.',
    'organiser renamed alicia, who was alice.',
    'organiser added alicia.',
    'A command on the server gave organiser the role “Admin”.',
  ]);
  await alice.page.goto('/#/players/organiser');
  await expect(alice.page.getByText('Admin · Playing since')).toBeVisible();
});

test('members are listed a page at a time, and searched', async ({ visit, server }) => {
  const as = await server.admin('organiser');
  await Promise.all(
    Array.from({ length: 30 }, (_, at) => as.post('/admin/players', { name: `m${at}` })),
  );
  const admin = await visit('/#/admin', { as });
  const rows = admin.page.locator('.rows li');
  await expect(rows).toHaveCount(25);
  await admin.button('Show more').click();
  await expect(rows).toHaveCount(31);
  await admin.field('Search by name').fill('Ｍ２９');
  await expect(rows).toHaveText([/^m29/]);
});
