// Each game, against the CPU and at one screen.

import { expect, test } from './support/fixtures.js';
import { TOP_ROW } from './support/server.js';
import { EVENTS } from './support/visitor.js';

const HEADLINES = { first: 'You win', second: 'You lose', null: 'It is a draw' };

async function expectResult(visitor) {
  const game = await visitor.game();
  expect(game.result.reason).toBe('completed');
  await expect(visitor.headline).toHaveText(HEADLINES[game.result.winner]);
  await expect(visitor.status).toContainText(/Your rating (rose by|fell by|is unchanged)/);
  await expect(visitor.moves).toHaveCount(game.ply);
  return game;
}

test('one click starts Othello as a guest, and it is played to the end', async ({ visit }) => {
  const guest = await visit('/', { fakeClock: true });
  await guest.start();
  await expect(guest.seat('Black')).toContainText('guest-');
  await expect(guest.playable).toHaveCount(4);
  await guest.playToTheEnd();
  const { state, result } = await expectResult(guest);
  await expect(guest.status).toContainText(`${result.score.first}–${result.score.second}`);
  await expect(guest.seat('White').getByRole('img')).toHaveText(`${state.discs.second}`);
  await expect(guest.page.getByRole('gridcell', { name: 'Black' })).toHaveCount(state.discs.first);
});

test('tic-tac-toe is played to the end, and the rematch swaps the seats', async ({ visit }) => {
  const alice = await visit('/', { fakeClock: true });
  await alice.page.getByLabel('Your name').fill('alice');
  await alice.start('Tic-tac-toe', 'Master');
  await alice.playToTheEnd();
  expect((await expectResult(alice)).seats).toEqual({ first: 'alice', second: 'cpu:master' });
  await alice.button('Rematch').click();
  await expect(alice.seat('O')).toContainText('alice');
  await expect(alice.status).toContainText('Master CPU played');
});

test('bingo is played to the end, when the other card is turned over and checked', async ({
  visit,
}) => {
  const guest = await visit('/', { fakeClock: true });
  await guest.start('Bingo');
  await expect(guest.page.getByRole('grid')).toHaveCount(1);
  await expect(guest.page.getByRole('img', { name: 'face down' })).toBeVisible();
  await guest.playToTheEnd();
  const { state, moves } = await expectResult(guest);
  const theirs = guest.page.getByRole('grid', { name: 'Classic CPU’s card' }).getByRole('gridcell');
  await expect(theirs).toHaveText(state.cards.second.flat().map(String));
  await expect(guest.page.getByRole('gridcell', { name: 'called' })).toHaveCount(2 * moves.length);
  await expect(guest.page.getByRole('gridcell', { name: 'complete line' }).nth(16)).toBeVisible();
  await expect(guest.seat('First').getByRole('img')).toHaveText(`${state.lines.first}`);
  await expect(guest.page.locator('.call strong')).toHaveText(moves.at(-1));
  await expect(guest.page.getByText('both cards match the seal')).toBeVisible();
});

test('bingo at one screen covers the card until its owner asks', async ({ visit }) => {
  const pair = await visit('/');
  await pair.start('Bingo', 'Two at one screen');
  await pair.button('Show First’s card').click();
  await pair.play('7');
  await expect(pair.page.getByRole('grid')).toHaveCount(0);
  await pair.button('Show Second’s card').click();
  await pair.square('7').click();
  await expect(pair.toast).toHaveText('7 has been called already.');
  await pair.button('Undo').click();
  await expect(pair.button('Show First’s card')).toBeVisible();
  await pair.button('Show First’s card').click();
  await pair.play('7');
  // The second player, who holds the screen now, takes the first one's move back.
  await pair.button('Undo').click();
  await expect(pair.moves).toHaveCount(0);
  await expect(pair.page.getByRole('grid')).toHaveCount(0);
});

test('the winning line is shown', async ({ visit }) => {
  const pair = await visit('/');
  await pair.start('Tic-tac-toe', 'Two at one screen');
  await pair.play(TOP_ROW);
  await expect(pair.headline).toHaveText('X wins');
  await expect(pair.page.getByRole('gridcell', { name: 'winning line' })).toHaveCount(3);
  await expect(pair.page.locator('.strike polyline')).toHaveAttribute('points', '0,0 1,0 2,0');
});

test('a side with no move is told to pass, and can', async ({ visit }) => {
  const pair = await visit('/');
  await pair.start('Two at one screen');
  await expect(pair.button('Pass')).toBeHidden();
  await pair.play('d3 c3 b3 b2 f5 a3 a1 c1');
  await expect(pair.headline).toHaveText('Black has no move, and must pass');
  await expect(pair.button('Pass')).toBeFocused();
  await pair.square('h8').click();
  await expect(pair.toast).toContainText('Press Pass');
  await pair.move(pair.button('Pass'));
  await expect(pair.status).toContainText('Black passed.');
  await expect(pair.headline).toHaveText('White to move');

  await pair.move(pair.playable.first());
  const numbers = await pair.moves.evaluateAll((items) => items.map((it) => it.dataset.number));
  expect(numbers.slice(7)).toEqual(['8. ', '', '9. ']);
  await pair.confirm('Black resigns');
  await expect(pair.status).toContainText('White wins');
  await pair.button('Review').click();
  await pair.button('To the end').click();
  await expect(pair.headline).toHaveText(/^9\. White played/);
});

test('Undo stays where it is, and calling a game off asks first', async ({ visit }) => {
  const pair = await visit('/', { viewport: { width: 320, height: 568 } });
  await pair.start('Two at one screen');
  await pair.play('d3 c3');
  const undo = pair.button('Undo');
  const place = await undo.boundingBox();
  for (const left of [1, 0]) {
    await undo.click();
    await expect(pair.moves).toHaveCount(left);
    expect(await undo.boundingBox()).toEqual(place);
  }
  await expect(undo).toBeDisabled();
  await pair.button('Call off').click();
  await pair.button('Cancel').click();
  expect((await pair.game()).status).toBe('active');
  await pair.confirm('Call off');
  await expect(pair.headline).toHaveText('The game was called off');
});

test('the CPU’s pass is said, and a score with empty squares explained', async ({
  visit,
  server,
}) => {
  const alice = await server.player('alice');
  const position = `${'XO'.padEnd(16, '-')}${'XO'.padEnd(48, '-')} X`;
  const { id } = await alice.post('/games', { kind: 'othello', position });
  const visitor = await visit(`/#/games/${id}`, { as: alice });
  await visitor.play('c1');
  await expect(visitor.status).toContainText('Classic CPU passed.');
  await visitor.play('c3');
  await expect(visitor.status).toContainText('64–0 with the empty squares, from 6–0 discs');
});

test('house rules apply, and such a game can be taken back', async ({ visit }) => {
  const guest = await visit('/');
  await guest.page.getByText('House rules').click();
  for (const rule of ['Mirrored start', 'White moves first', 'Pass at will']) {
    await guest.page.getByLabel(rule).check();
  }
  await guest.start();
  await expect(guest.seat('White')).toContainText('you');
  await expect(guest.square('d4')).toHaveAccessibleName('d4, Black');
  await guest.button('House rules').click();
  const rules = guest.page.getByRole('dialog');
  await expect(rules).toContainText(/White moves first.*you may pass at any time/);
  await expect(rules).not.toContainText(/Black moves first|and only then/);
  await guest.button('Close').click();
  await guest.move(guest.button('Pass'));
  await expect(guest.moves).toHaveCount(2);
  await guest.button('Undo').click();
  await expect(guest.moves).toHaveCount(0);
  await expect(guest.headline).toHaveText('Your turn');
});

test('a refused click says why, and a double click plays once', async ({ visit }) => {
  const pair = await visit('/');
  await pair.start('Two at one screen');
  await pair.square('a1').click();
  await expect(pair.toast).toHaveText('A disc on a1 would turn nothing over.');
  await pair.square('d4').click();
  await expect(pair.toast).toHaveText('d4 is taken.');
  await pair.square('d3').dblclick({ delay: 100 });
  await expect(pair.headline).toHaveText('White to move');
  expect(await pair.toast.textContent()).toBe('');
  await pair.play('c3');
  await pair.button('Undo').dblclick({ delay: 100 });
  await pair.play('e3');
  expect((await pair.game()).moves).toEqual(['d3', 'e3']);
});

test('without a clock, the CPU’s reply is shown after a pause', async ({ visit }) => {
  const guest = await visit('/', { fakeClock: true });
  await guest.start();
  await guest.stopTime();
  const reply = guest.page.waitForResponse('**/cpu-move');
  await guest.play('d3');
  await (await reply).finished();
  await expect(guest.headline).toHaveText('Classic CPU is thinking');
  await guest.skipWaitsFor(guest.headline.getByText('Your turn'));
});

test('with a clock, the CPU’s reply waits for nothing', async ({ visit }) => {
  const guest = await visit('/', { fakeClock: true });
  // Without the stream, the two moves are sure to come as one version.
  await guest.page.route(EVENTS, () => {});
  await guest.page.getByLabel('Clock').selectOption('rapid');
  await guest.start('Second');
  await expect(guest.seat('Black').getByRole('timer')).toHaveText('10:05');
  await guest.page.clock.fastForward(1000);
  await expect(guest.seat('White').getByRole('timer')).toHaveText(/^\d:/);
  await guest.stopTime();
  await guest.playable.first().click();
  await expect(guest.moves).toHaveCount(3);
  await expect(guest.announcement).toContainText(/^Classic CPU played .* Your turn/);
  await expect(guest.page.locator('.last .piece')).toHaveClass(/moving/);
});
