// The analysis board, the explorer, retrying a mistake, puzzles and hints.

import { expect, test } from './support/fixtures.js';
import { playGame, refuse, TOP_ROW, WIPEOUT } from './support/server.js';

const ANALYSIS = '**/v1/analysis';

/** Clicks squares of the analysis board, each once it can be played. */
async function tryMoves(visitor, squares) {
  for (const name of squares.split(' ')) {
    await visitor.square(name).and(visitor.playable).click();
    await expect(visitor.square(name)).toHaveAccessibleName(/last move/);
  }
}

test('variations are played, stepped through, and kept by the link', async ({ visit }) => {
  const visitor = await visit('/#/analysis?kind=tictactoe');
  const { page } = visitor;
  await tryMoves(visitor, 'a1 a2 b1');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await tryMoves(visitor, 'b2');
  await page.keyboard.press('ArrowUp');
  await expect(page).toHaveURL(/moves=a1\.a2\.b1_1\.b2&ply=2$/);

  const reader = await visit(page.url());
  await expect(reader.page.locator('.variations button')).toHaveText([/a1/, /a2/, /b2/, /b1/]);
  await reader.page.getByRole('switch', { name: 'Engine' }).click();
  await expect(reader.status).toHaveText('X can force a win.Solved to the end');
  await expect(reader.square('b2')).toHaveAccessibleName('b2, empty, wins, playable');
  await expect(reader.square('a3')).toHaveAttribute('data-value', 'D');
  await reader.button('2. b2').click();
  await reader.button('Make this the main line').click();
  await expect(reader.page).toHaveURL(/moves=a1\.b2_1\.a2\.b1$/);
  await reader.button('Delete from here').click();
  await expect(reader.page).toHaveURL(/moves=a1\.a2\.b1&ply=1$/);
});

test('the values deepen while someone looks, and a rate limit is told', async ({
  visit,
  server,
}) => {
  const alice = await visit('/', { as: await server.player('alice') });
  const asked = [];
  await alice.page.route(ANALYSIS, async (route) => {
    const { millis } = route.request().postDataJSON();
    // The second request is left unanswered, and the tab is hidden meanwhile.
    if (asked.push(millis) === 2) return alice.setHidden(true);
    const moves = [{ move: 'f5', score: asked.length }];
    await route.fulfill({ json: { best: 'f5', exact: false, depth: millis, line: ['f5'], moves } });
  });
  const dropped = alice.page.waitForEvent('requestfailed', (it) => it.url().endsWith('analysis'));
  await alice.page.goto('/#/analysis');
  await dropped;
  await expect(alice.square('f5')).toHaveAttribute('data-value', '+1');
  await alice.setHidden(false);
  await expect(alice.status).toContainText('Black is ahead by 4.Depth 3000');
  expect(asked).toEqual([200, 800, 800, 3000]);

  alice.tolerate(/429/);
  await alice.page.route(ANALYSIS, refuse('rate_limited', 429));
  await alice.button('Go deeper').click();
  await expect(alice.page.getByText('Your engine time is used up')).toBeVisible();
  await tryMoves(alice, 'f5');
});

test('a position is pasted or edited, and played on with hints', async ({ visit }) => {
  const visitor = await visit('/#/analysis?kind=tictactoe');
  const { dialog } = visitor;
  visitor.tolerate(/409|422/);
  await visitor.button('Paste').click();
  await dialog.getByRole('textbox').fill('a1 b2 a1');
  await visitor.button('Analyse').click();
  await expect(visitor.failure).toContainText('Move 3 cannot be played.');
  await dialog.getByRole('textbox').fill('X--\n-O-\n---\nX');
  await visitor.button('Analyse').click();
  await expect(visitor.page).toHaveURL(/position=X---O----\+X$/);
  await expect(visitor.square('b2')).toHaveAccessibleName('b2, O');

  await visitor.button('Edit').click();
  for (const name of [/^b1/, /^c1/]) await dialog.getByRole('gridcell', { name }).click();
  await visitor.button('Analyse').click();
  await expect(visitor.failure).toContainText('already over');
  await dialog.getByRole('gridcell', { name: /^c1/ }).click();
  await dialog.getByRole('group', { name: 'To move' }).getByRole('radio', { name: 'O' }).check();
  await visitor.button('Analyse').click();
  await expect(visitor.headline).toHaveText('O to move');

  await visitor.confirm('Play the CPU from here', 'Play');
  await visitor.button('Hint').click();
  await expect(visitor.status).toContainText('Hint: c1.');
  await expect(visitor.square('c1')).toHaveAccessibleName(/suggested/);
  await visitor.play('c1');
  await expect(visitor.status).not.toContainText('Hint');
});

test('the explorer counts games, names openings, and opens an example', async ({
  visit,
  server,
}) => {
  const players = await server.players('alice', 'bob');
  await playGame(players, 'othello', WIPEOUT);
  const live = await playGame(players, 'othello', 'f5 d6 c3 d3 c4');
  await expect.poll(async () => (await server.get('/explorer')).games).toBe(1);
  const visitor = await visit('/#/analysis?moves=f5');
  const { page } = visitor;
  const explorer = page.locator('.explorer');
  await explorer.getByRole('button', { name: /^d6 1 game: Black won 100%/ }).click();
  await expect(page.locator('.opening')).toContainText('Perpendicular');
  await explorer.getByRole('combobox', { name: 'Games' }).selectOption('player');
  await visitor.submit({ Player: 'bob' });
  await explorer.getByLabel('Playing as').selectOption('first');
  await expect(explorer).toContainText('No game reached this position');
  await explorer.getByLabel('Playing as').selectOption('second');
  visitor.tolerate(/401/);
  await visitor.link('alice vs bob').click();
  await expect(visitor.headline).toHaveText('2. bob played f4.');

  const bob = await visit(`/#/games/${live.id}`, { as: players[1], locale: 'ja-JP' });
  await expect(bob.page.locator('.opening')).toContainText('虎');
  await expect(bob.button('投了')).toBeVisible();
  await expect(bob.button('ヒント').or(bob.link('解析盤'))).toHaveCount(0);
});

test('the turning point is named, and retried before its answer', async ({ visit, server }) => {
  const players = await server.players('alice', 'bob');
  const { id } = await playGame(players, 'tictactoe', TOP_ROW);
  const bob = await visit(`/#/review/${id}`, { as: players[1] });
  await expect(bob.page.getByText('with 2. a2, bob turned a draw into a loss.')).toBeVisible();
  await bob.link('Retry the move').click();
  await expect(bob.status).toHaveText('Find a better move for OThe game went 2. a2.');
  await bob.square('c3').click();
  await expect(bob.status).toContainText('c3 is no better.');
  await bob.square('b2').click();
  await expect(bob.headline).toHaveText('Well found');
  await bob.link('Analysis board').click();
  await expect(bob.square('b2')).toHaveAccessibleName('b2, empty, draws, playable');
  await expect(bob.page.locator('.variations button')).toHaveCount(5);
});

test('a mirrored game is shown in the squares of its file', async ({ visit }) => {
  const guest = await visit('/#/review');
  await guest.page.getByLabel('Paste').fill('c5 e6 f3');
  await guest.button('Review').click();
  await guest.link('Reflected').click();
  await guest.button('To the end').click();
  await expect(guest.moves).toHaveText([/c5/, /e6/, /f3/]);
  await expect(guest.square('f3')).toHaveAccessibleName(/^f3, Black, last move/);
  await guest.link('Open in the analysis board').click();
  await expect(guest.page.locator('.variations button')).toHaveText([/c5/, /e6/, /f3/]);
  await expect(guest.square('f3')).toHaveAccessibleName('f3, Black, last move');
});

test('a puzzle is missed, tried again and solved, and the next given up', async ({
  visit,
  server,
}) => {
  const oracle = await server.player('oracle');
  const { id, kind, position } = await oracle.get('/puzzles/next');
  const analyse = (moves) => oracle.post('/analysis', { kind, position, moves, millis: 10_000 });
  const guest = await visit(`/#/puzzles/${id}`, { fakeClock: true });
  const rating = guest.page.locator('.puzzle-rating');
  await guest.square((await analyse([])).moves.at(-1).move).click();
  await expect(guest.headline).toHaveText(/^Not solved \(−\d+\)$/);
  await expect(rating).toContainText('0 solved, 1 missed');

  await guest.button('Try again').click();
  for (;;) {
    await guest.skipWaitsFor(guest.playable.or(guest.link('Analysis board')).first());
    if (await guest.link('Analysis board').isVisible()) break;
    const played = (await guest.moves.allTextContents()).map((it) => it.toLowerCase());
    await guest.move(guest.square((await analyse(played)).best));
  }
  await expect(guest.headline).toContainText('Solved');

  guest.tolerate(/404/);
  await guest.button('From my games').click();
  await expect(guest.failure).toContainText('no missed endgame');
  await guest.button('Next puzzle').click();
  await guest.button('Give up').click();
  await expect(rating).toContainText('0 solved, 2 missed');
  await guest.page.getByRole('gridcell', { name: 'suggested' }).waitFor();
  await guest.button('To the end').click();
  await expect(guest.status).toContainText(/wins|draw/);
});
