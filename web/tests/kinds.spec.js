// Kinds of game and CPU levels that the page was not written for. The server does not have them,
// so these tests answer the page's requests themselves.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/fixtures.js';
import { EVENTS } from './support/visitor.js';

const SITE = fileURLToPath(new URL('../site', import.meta.url));
const PHONE = { viewport: { width: 375, height: 667 } };

/** Changes the server's JSON answers to `url` with `change`. */
const amend = (page, url, change) =>
  page.route(url, async (route) => {
    const json = await (await route.fetch()).json();
    change(json);
    await route.fulfill({ json });
  });

/** Adds a kind to the page as a developer would: its files, and one line in the registry. */
async function register(page, kind, files) {
  const registry = await readFile(`${SITE}/js/games/registry.js`, 'utf8');
  const line = `export { default as ${kind} } from './${kind}.js';`;
  for (const [name, body] of Object.entries({ ...files, 'registry.js': registry + line })) {
    const contentType = name.endsWith('.css') ? 'text/css' : 'text/javascript';
    await page.route(`**/web/js/games/${name}`, (route) => route.fulfill({ body, contentType }));
  }
}

/**
 * Opens the home view on a server that seems to offer `kind`. A game of that kind goes through
 * `positions`, one for each move. Returns the visitor, with the bodies of its POSTs in `sent`.
 */
async function visitWithKind({ visit, server }, kind, positions, files) {
  const alice = await server.player('alice');
  const real = await alice.post('/games', { kind: 'tictactoe', hotseat: true });
  const visitor = await visit('/v1/kinds', { as: alice, ...PHONE });
  const { page } = visitor;
  const [sent, moves] = [[], []];
  const game = () => {
    const ply = moves.length;
    const turn = ply % 2 ? 'second' : 'first';
    return { ...real, kind, moves, ply, version: ply + 1, turn, you: turn, ...positions[ply] };
  };
  const answer = (route) => {
    const body = route.request().postDataJSON();
    if (body) sent.push(body);
    if (body?.move) moves.push(body.move);
    return route.fulfill({ json: game() });
  };
  for (const path of ['', `/${real.id}`, `/${real.id}/moves`]) {
    await page.route(`**/v1/games${path}`, answer);
  }
  const states = { items: positions.map(({ state }) => state), next: null };
  await page.route('**/states', (route) => route.fulfill({ json: states }));
  await page.route(EVENTS, () => {});
  const levels = [{ name: 'wizard', description: 'Plays by magic.', rating: 1234 }];
  await amend(page, '**/v1/kinds', ({ items }) => {
    const info = { levels, default_level: 'wizard', has_analysis: !!files, options: [] };
    items.push({ kind, rules: 'The rules from the server.', ...info });
  });
  if (files) await register(page, kind, files);
  await page.goto('/');
  return Object.assign(visitor, { sent });
}

const position = (board, legal, state) => ({
  state: { board: board.split(' '), ...state },
  legal_moves: legal.split(' '),
});

const ending = (winner) => ({
  status: 'finished',
  turn: null,
  legal_moves: [],
  result: { winner, reason: 'completed', score: null },
});

/** A game of Drop, five wide and two high, with the moves 1 1 2 5 3. */
const DROP = [
  position('----- -----', '1 2 3 4 5'),
  position('----- X----', '1 2 3 4 5'),
  position('O---- X----', '2 3 4 5'),
  position('O---- XX---', '2 3 4 5'),
  position('O---- XX--O', '2 3 4 5'),
  { ...position('O---- XXX-O', '', { winning_line: ['a2', 'b2', 'c2'] }), ...ending('first') },
];

const DROP_FILES = {
  'drop.js': await readFile(new URL('./support/drop.js', import.meta.url), 'utf8'),
  'drop.css': `.red-and-yellow .piece.first { background: rgb(200, 0, 0) }
    .red-and-yellow .piece.second { background: gold }`,
};

async function expectAccessibleOnPhone({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
}

test('no file outside games/ names a kind', async ({ server }) => {
  const kinds = (await server.get('/kinds')).items.map(({ kind }) => kind);
  const entries = await readdir(SITE, { recursive: true, withFileTypes: true });
  const shared = entries
    .filter((entry) => entry.isFile() && !entry.parentPath.startsWith(join(SITE, 'js/games')))
    .map((entry) => join(entry.parentPath, entry.name));
  expect(shared).toContain(join(SITE, 'css/boards.css'));
  for (const path of shared) {
    const source = (await readFile(path, 'utf8')).toLowerCase().replaceAll('-', '');
    const named = kinds.filter((kind) => source.includes(kind));
    expect.soft(named, path).toEqual([]);
  }
});

test('a module and its registry line add a game whose moves are columns', async ({
  visit,
  server,
}) => {
  const pair = await visitWithKind({ visit, server }, 'drop', DROP, DROP_FILES);
  const { page } = pair;
  await pair.choose('Drop');
  await pair.button('Drop rules').click();
  await expect(page.getByRole('dialog')).toContainText('Three in a line win.');
  await pair.button('Close').click();
  await pair.start('Two at one screen');
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(page.locator('.files span')).toHaveText(['1', '2', '3', '4', '5']);
  const { width, height } = await pair.square('e2').boundingBox();
  expect(width / height).toBeCloseTo(1, 0);
  await expect(pair.playable).toHaveCount(5);

  await pair.move(pair.square('a1'));
  await expect(pair.square('a2')).toHaveAccessibleName('a2, Red, last move');
  await expect(pair.square('a2').locator('.piece')).toHaveCSS('background-color', 'rgb(200, 0, 0)');
  await pair.move(pair.square('a1'));
  await pair.square('a2').click();
  await expect(pair.toast).toHaveText('Column 1 is full.');
  await pair.move(pair.square('b2'));
  for (const key of ['ArrowDown', 'End', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await expect(pair.square('e1')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(pair.status).toContainText('Yellow played 5.');
  await pair.move(pair.square('c1'));
  expect(pair.sent.map(({ kind, move }) => kind ?? move)).toEqual('drop 1 1 2 5 3'.split(' '));
  await expect(pair.headline).toHaveText('Red wins');
  await expect(page.locator('.strike polyline')).toHaveAttribute('points', '0,1 1,1 2,1');
  await expectAccessibleOnPhone(pair);

  const moves = ['1', '1', '2', '5', '3'].map((move, ply) => {
    const seat = ply % 2 ? 'second' : 'first';
    return { ply, seat, move, best: move, score: 0, loss: 0, exact: ply > 1 };
  });
  moves[0].score = 0.5;
  Object.assign(moves[3], { best: '3', loss: 1 });
  moves[4].score = 1;
  const seats = {
    first: { total_loss: 0, mistakes: [] },
    second: { total_loss: 1, mistakes: [moves[3]] },
  };
  await page.route('**/review', (route) => route.fulfill({ json: { moves, seats } }));
  await pair.button('Review').click();
  await expect(pair.status).toContainText('Red has the better position.');
  await pair.button('4. 5').click();
  await expect(pair.status).toContainText('A mistake. 3 was better. Red can force a win.');
  await expect(page.getByRole('gridcell', { name: 'better move' })).toHaveAccessibleName(/^c2,/);
  await pair.button('日本語').click();
  await expect(page.getByRole('grid', { name: 'ドロップの盤面' })).toBeVisible();
});

test('a kind and a level without a module are played by their API names', async ({
  visit,
  server,
}) => {
  const against = { seats: { first: 'alice', second: 'cpu:wizard' }, you: 'first' };
  const options = { cpu: 'wizard', auto_cpu: true, time: { per_move: 259_200 } };
  const positions = [
    { ...position('--# ---', 'left right'), ...against, options },
    { ...position('--# X--', ''), ...against, options, ...ending('first') },
  ];
  const alice = await visitWithKind({ visit, server }, 'maze', positions);
  await alice.choose('maze', 'wizard');
  await expect(alice.page.getByText('Plays by magic. Rated 1234.')).toBeVisible();
  await alice.button('maze rules').click();
  await expect(alice.page.getByRole('dialog')).toContainText('The rules from the server.');
  await alice.button('Close').click();
  await alice.start();
  expect(alice.sent[0]).toMatchObject({ kind: 'maze', cpu: 'wizard' });
  await expect(alice.seat('Second')).toContainText('wizard CPU');
  await expect(alice.page.getByRole('gridcell')).toHaveText(['', '', '#', '', '', '']);
  await alice.square('a1').click();
  await expect(alice.toast).toHaveText('That move cannot be played.');
  await expectAccessibleOnPhone(alice);
  await alice.move(alice.button('left'));
  expect(alice.sent[1].move).toBe('left');
  await expect(alice.square('a2')).toHaveAccessibleName('a2, First');
  await expect(alice.headline).toHaveText('You win');
  await alice.button('Review').click();
  await expect(alice.square('a2')).toHaveAccessibleName('a2, empty');
  await alice.page.goto('/#/scoreboard');
  await expect(alice.page.getByRole('radio', { name: 'maze' })).toBeVisible();
});

test('a kind without a module or a board is played with buttons', async ({ visit, server }) => {
  const pair = await visitWithKind({ visit, server }, 'nim', [
    { state: { sticks: 3 }, legal_moves: ['1', '2'] },
    { state: { sticks: 1 }, legal_moves: ['1'] },
  ]);
  await pair.start('nim', 'Two at one screen');
  await expect(pair.page.getByText('cannot draw the board')).toBeVisible();
  await pair.move(pair.button('2'));
  await expect(pair.status).toContainText('First played 2.');
  await expect(pair.seat('Legal moves').getByRole('button')).toHaveText(['1']);
});

test('a CPU level shows a dash for its rating in a kind that it does not play', async ({
  visit,
}) => {
  const { page } = await visit('/');
  await amend(page, '**/v1/players/cpu*club', ({ stats }) => {
    Object.assign(stats.bingo, { rating: null, rating_deviation: null, provisional: null });
  });
  await page.goto('/#/players/cpu:club');
  const rating = (name) => page.getByRole('row', { name }).getByRole('cell').first();
  await expect(rating('Othello')).toHaveText(/^\d+$/);
  await expect(rating('Bingo')).toHaveText('–');
});
