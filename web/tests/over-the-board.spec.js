// Directing a tournament on real boards.

import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.js';
import { createTournament, lineup } from './support/tournaments.js';

const BOARD = { venue: 'board' };

const shares = (page) =>
  page.locator('.pairings input').evaluateAll((all) => all.map(({ value }) => value).join());

test('a director creates an event, pastes names, types results and finishes', async ({
  visit,
  server,
}) => {
  const [as] = await server.players('director', 'Cy');
  const director = await visit('/', { as });
  const { page } = director;
  director.tolerate(/404|409|422/);
  await director.link('Tournaments').click();
  await director.link('New tournament').click();
  await director.choose('Over the board');
  await director.submit({ Name: 'Spring <Open>', Rounds: '1' });
  const names = director.field('Paste or type names, one a line');
  await names.fill(
    '1\tAnn\tBEL\r\n\r\n2\t<b>Bo</b>\tFRA\r\n3\tcy\tJPN\r\n4\tANN\tGBR\r\n5\tDi\tUSA',
  );
  await director.field('BEL').uncheck();
  await page.getByLabel('Enter members').check();
  await director.button('Add').click();
  await expect(page.getByText('Added 4 entrants, 1 of them with an account.')).toBeVisible();
  await expect(page.locator('.warning li')).toHaveText(/^ANN: That name has entered already/);
  await expect(names).toHaveValue('4\tANN\tGBR');
  await expect(page.locator('.entrants strong')).toHaveText(['Ann', '<b>Bo</b>', 'Cy', 'Di']);

  await director.button('Pair round 1').click();
  await director.button('Finish the tournament').waitFor();
  await page.locator('.pairings input').first().focus();
  await page.keyboard.type('４０\n30');
  await page.keyboard.press('Tab');
  await page.keyboard.type('30\n');
  await expect(director.failure).toHaveText(/^These add up to 60, and must add up to 64/);
  await expect(page.getByText('1 of 2 boards finished')).toBeVisible();
  expect(await shares(page)).toBe('40,24,30,30');
  await page.locator('.pairings input').last().fill('34');
  // Leaving the field saves it.
  await director.confirm('Finish the tournament');
  await expect(page.locator('.podium li')).toHaveCount(3);
  await expect(page.locator('tbody td:last-child')).toHaveText(['40', '34', '30', '24']);
});

test('results are corrected and pairings changed, while a projector follows', async ({
  visit,
  server,
}) => {
  const as = await server.player('director');
  const { path, address } = await createTournament(as, BOARD, ['Ann', 'Bo', 'Cy', 'Di']);
  await as.post(`${path}/rounds`, lineup('Ann Bo', 'Cy Di'));
  const director = await visit(address, { as });
  const { page } = director;
  director.tolerate(/409/);
  const projector = await visit(`${address}/projector`, { beside: director });
  const lines = projector.page.locator('.boards li');

  // Another device's result arrives while this one types.
  await director.field('Discs of Bo').pressSequentially('4');
  await as.put(`${path}/rounds/1/boards/2`, { score: { first: 50 } });
  await expect(director.field('Discs of Di')).toHaveValue('14');
  await page.keyboard.type('1\n');
  await expect(lines).toHaveText(['1Ann23–41Bo', '2Cy50–14Di']);
  await director.confirm('Take the round back');
  await expect(director.failure).toHaveText('Board 1 has a result or a move already.');
  await director.button('Cancel').click();

  await director.button('Forfeit, moves or no result at board 2').click();
  await director.choose('No result yet');
  await director.button('Save').click();
  await director.link('Entrants').click();
  await director.field('Add latecomers, one a line').fill('Ed');
  await director.button('Add').click();
  await director.button('Strike out: Ed').waitFor();
  await director.link('Pairings').click();
  await director.button('Change the pairings').click();
  await expect(director.dialog.getByRole('button', { name: 'Ann' })).toBeDisabled();
  for (const name of [/Di$/, /Ed$/]) await director.dialog.getByRole('button', { name }).click();
  await director.button('Save').click();
  await director.button('Forfeit, moves or no result at board 2').click();
  await director.choose('Ed won');
  await page.getByLabel('Forfeit: the game').check();
  await director.button('Save').click();
  await expect(lines).toHaveText(['1Ann23–41Bo', '2Cy0–64Ed']);

  await director.field('Discs of Ann').fill('99');
  await director.button('Pair round 2').click();
  await expect(director.failure).toHaveText([/is not saved/, /a number from 0 to 64/]);
  await director.field('Discs of Ann').press('Escape');
  await director.button('Pair round 2').click();
  await page.locator('.round-picker', { hasText: 'Round 2' }).waitFor();
  await director.button('Previous round').click();
  await page.locator('.round-picker', { hasText: 'Round 1' }).waitFor();
  await director.submit({ 'Discs of Ann': '33' });
  await expect
    .poll(async () => (await as.get(`${path}/rounds/1`)).boards.map(({ results }) => results[0]))
    .toMatchObject([{ score: { first: 33, second: 31 } }, { source: 'forfeit' }]);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('button:visible, a:visible')).toHaveCount(0);
  await expect(page.locator('.pairings li:visible')).toHaveCount(2);
});

test('a knockout without discs is entered by its winners, and drawn as a bracket', async ({
  visit,
  server,
}) => {
  const as = await server.player('director');
  const terms = { ...BOARD, kind: 'connectfour', format: 'knockout' };
  const { address } = await createTournament(as, terms, ['Ann', 'Bo', 'Cy']);
  const director = await visit(address, { as });
  await director.button('Pair round 1').click();
  await director.button('Cy won').click();
  await director.link('Bracket').click();
  await expect(director.page.locator('.bracket li')).toHaveText(['1AnnBye', '2Bo03Cy1', '1Ann3Cy']);
});

test.describe('on a private server', () => {
  test.use({ serverFlags: { '--private': [], '--invitation-code': 'sesame' } });

  test('the .ELO file asks for what it lacks, and is downloaded', async ({ visit, server }) => {
    const as = await server.player('director', { invitation: 'sesame' });
    const { path, address } = await createTournament(as, BOARD, ['Ann']);
    const federation = { number: 7, surname: 'Li', first_name: 'Bo', country: 'CHN' };
    await as.post(`${path}/entrants`, { name: 'Bo', federation });
    await as.post(`${path}/rounds`, lineup('Ann Bo'));
    await as.put(`${path}/rounds/1/boards/1`, { score: { first: 40 } });
    const director = await visit(`${address}?tab=files`, { as });
    const { page } = director;
    await expect(page.getByText('Player number · Surname · First name · Country')).toBeVisible();
    await director.submit({ 'Country where it is held': 'Belgium' });
    await director.button('Fill in: Ann').click();
    await director.submit({
      Surname: 'Smith',
      'First name': 'Ann',
      'Player number': '12',
      Country: 'bel',
    });
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      director.link('Results (.ELO)').click(),
    ]);
    expect(download.suggestedFilename()).toBe('Spring Open.ELO');
    expect(await readFile(await download.path(), 'utf8')).toContain('12 (40)>(24)      7 B');
  });
});
