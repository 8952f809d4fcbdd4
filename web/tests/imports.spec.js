// Importing records, and finding them again.

import { expect, test } from './support/fixtures.js';
import { knownWords } from './support/openapi.js';
import { WIPEOUT } from './support/server.js';

const pgn = (tags, moves) =>
  `${Object.entries(tags)
    .map(([tag, value]) => `[${tag} "${value}"]\n`)
    .join('')}\n${moves}\n\n`;

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** Chooses files, given by name and contents, and sends them. */
async function upload({ page }, files) {
  const chosen = Object.entries(files).map(([name, contents]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(contents),
  }));
  await page.locator('[type=file]').setInputFiles(chosen);
  await page.locator('form:has([type=file]) .primary').click();
}

/** A WTHOR file: a header of 16 bytes, with the number of records at `countAt`, and the records. */
function wthor(countAt, records) {
  const header = Buffer.from([20, 26, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt16LE(records.length, countAt);
  if (countAt === 4) header.set([234, 7, 8, 0, 22], 10);
  return Buffer.concat([header, ...records]);
}

const padded = (size, bytes) => Buffer.concat([Buffer.from(bytes)], size);

test('a pasted game is reviewed, and a name like HTML stays text', async ({ visit }) => {
  const name = '<img src=x onerror=alert(1)>';
  const guest = await visit('/#/review');
  const record = guest.page.getByLabel('Paste');
  guest.tolerate(/422/);
  await record.fill('no game at all');
  await guest.button('Review').click();
  await expect(guest.failure).toHaveText('No game was found in that.');
  await record.fill(`[Event "<b>Cup</b>"]\n[Black "${name}"]\n[White "bob"]\n\n${WIPEOUT}`);
  await guest.button('Review').click();
  await expect(guest.seat('Black')).toContainText(name);
  await expect(guest.page.getByText('<b>Cup</b>')).toBeVisible();
  await guest.page.getByRole('button', { name: /^8\. f5 −\d+/ }).click();
  await expect(guest.status).toContainText(
    /A mistake\. \w\d was better, by \d+ discs\. Black is ahead by 64/,
  );
  await guest.button('Next move').click();
  await expect(guest.status).toContainText(`${name} wins`);
  await expect(guest.page.locator('main').locator('img, b')).toHaveCount(0);
});

test('a file’s games are listed with all that was left out, until the next file', async ({
  visit,
}) => {
  const guest = await visit('/#/review');
  const { page } = guest;
  guest.tolerate(/422/);
  const bad = times(12, (n) => pgn({ Black: `bad ${n}` }, 'f5 a1'));
  await upload(guest, { 'club.pgn': [pgn({ Black: 'good' }, WIPEOUT), ...bad].join('') });
  const summary = page.getByRole('heading', { name: '1 game read, 12 left out' });
  await expect(summary).toBeVisible();
  await expect(
    page.getByText('Game 2: Move 2, “a1”: It turns nothing over. Playable: f4, d6, f6.'),
  ).toBeVisible();
  await guest.button('Show more').click();
  await expect(page.getByText(/^Game \d+:/)).toHaveCount(12);
  await guest.button('日本語').click();
  await expect(page.getByText('13局目：2手目の「a1」：石を返せません。')).toBeVisible();
  await guest.button('English').click();
  await expect(summary).toBeVisible();

  await upload(guest, { 'go.sgf': '(;GM[1]SZ[19];B[dd])' });
  await expect(guest.failure).toContainText('This is a record of another game');
  await expect(summary).toBeHidden();
  await upload(guest, { 'empty.pgn': '' });
  await expect(guest.failure).toHaveText('That file is empty.');
  await upload(guest, { 'a.pgn': WIPEOUT, 'b.pgn': WIPEOUT });
  await expect(guest.failure).toContainText('Choose one file at a time.');
});

test('an upload shows progress, and each rejection has words in both languages', async ({
  visit,
}) => {
  const guest = await visit('/#/review');
  const { page } = guest;
  const codes = knownWords('RejectionCode');
  const rejected = codes.map((code, index) => ({
    index,
    code,
    detail: 'server’s words',
    found: '9',
  }));
  const held = new Promise((hold) => page.route('**/v1/imports', hold));
  await upload(guest, { 'club.pgn': WIPEOUT });
  await expect(page.getByRole('progressbar')).toBeVisible();
  await (await held).fulfill({ json: { imported: [], reflected: [], rejected } });
  await expect(page.getByRole('progressbar')).toBeHidden();
  await guest.button('Show more').click();
  await expect(page.getByText(/^Game \d+: (?!server)/)).toHaveCount(codes.length);
  await guest.button('日本語').click();
  await expect(page.getByText(/^\d+局目：[^a-z]+$/)).toHaveCount(codes.length);
});

test('the chosen encoding reads a file, and does not apply to pasted text', async ({ visit }) => {
  const guest = await visit('/#/review');
  const { page } = guest;
  // These two bytes are a letter in each of several encodings, and in UTF-8 too.
  const file = Buffer.from(pgn({ Black: '\xc3\xa9' }, 'f5 d6'), 'latin1');
  await page.getByLabel('encoding').selectOption('Windows-1251');
  await upload(guest, { 'club.pgn': file });
  await expect(guest.seat('Black')).toContainText('Г©');
  await page.goBack();
  await expect(page.getByLabel('encoding')).toHaveValue('windows-1251');
  await page.getByLabel('Paste').fill(pgn({ Black: '山田' }, 'f5 d6'));
  await guest.button('Review').click();
  await expect(guest.seat('Black')).toContainText('山田');
});

test('a reflected game says so, and shows its round and its stated result', async ({ visit }) => {
  const guest = await visit('/#/review');
  const tags = { Event: 'Cup', Round: '3', Black: 'ann', White: 'ben', Result: '0-1' };
  await upload(guest, { 'cup.pgn': pgn(tags, 'c5 e6 f3') });
  await expect(
    guest.page.getByText('1 game began from the mirrored start and was reflected'),
  ).toBeVisible();
  await guest.link(/Cup · Round 3 · Reflected White won/).click();
  await expect(guest.page.locator('.heading')).toContainText('Cup · Round 3');
  await guest.button('To the end').click();
  await expect(guest.status).toContainText('ben wins. The record states this result.');
});

test('a WTHOR database gets its names from the files chosen with it', async ({ visit }) => {
  const guest = await visit('/#/review');
  const moves = WIPEOUT.split(' ').map(([file, rank]) => 10 * rank + file.charCodeAt(0) - 96);
  await upload(guest, {
    'WTH_2026.wtb': wthor(4, [padded(68, [0, 0, 1, 0, 0, 0, 64, 64, ...moves])]),
    'WTHOR.JOU': wthor(8, [padded(20, 'Tamenori'), padded(20, 'Tastet')]),
    'WTHOR.TRN': wthor(8, [padded(26, 'Paris Open')]),
  });
  await expect(guest.seat('Black')).toContainText('Tastet');
  await expect(guest.page.getByText('Paris Open')).toBeVisible();
});

test('imported games are found by name and by date, and Back keeps the search', async ({
  visit,
  server,
}) => {
  const alice = await server.player('alice');
  const name = 'Maximiliane Wolfeschlegelsteinhausen';
  const others = times(25, (n) => pgn({ Black: `player ${n}` }, 'f5 d6'));
  await alice.post('/imports', [pgn({ Black: name }, 'f5'), ...others].join(''));
  const visitor = await visit('/#/review', { as: alice, viewport: { width: 320, height: 568 } });
  const { page } = visitor;
  const games = visitor.link(/Imported \w+ \d/);
  await expect(games).toHaveCount(20);
  await page.getByLabel('Player or event').fill('maximil');
  await page.keyboard.press('Enter');
  await expect(games).toHaveText([new RegExp(name)]);
  const title = games.locator('strong');
  expect(await title.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
  await games.click();
  await expect(visitor.headline).toBeVisible();
  await page.goBack();
  await expect(games).toHaveCount(1);
  const today = new Date().toLocaleDateString('sv');
  for (const [label, day, count] of [
    ['until', '2001-01-01', 0],
    ['from', today, 1],
    ['from', '2002-01-01', 0],
  ]) {
    await page.getByLabel(`Imported ${label}`).fill(day);
    await visitor.button('Search').click();
    await expect(count ? games : page.getByText('No imported game matches.')).toBeVisible();
  }
});
