// Languages, screens, keyboards, screen readers and slow connections.

import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/fixtures.js';
import { playGame, playMoves, TOP_ROW, WIPEOUT } from './support/server.js';
import { createTournament } from './support/tournaments.js';

const LONGEST_NAME = 'Wolfeschlegelsteinhausenbergerdo';

/** Creates players and games. Returns each view's address, with a selector that shows it is drawn. */
async function seedViews(server) {
  const players = [await server.admin('alice'), await server.player(LONGEST_NAME)];
  const [alice, rival] = players;
  const othello = await rival.post('/games', {
    kind: 'othello',
    open: true,
    time: { initial: 900 },
  });
  await alice.post(`/games/${othello.id}/join`);
  await playMoves(othello, [rival, alice], 'f5 d6 c3');
  await rival.post(`/games/${othello.id}/draw`);
  const bingo = await playGame(players, 'bingo', '1 2 3');
  const tictactoe = await playGame(players, 'tictactoe', TOP_ROW);
  await playGame(players, 'othello', WIPEOUT);
  const waiting = await rival.post('/games', { kind: 'bingo', open: true });
  await alice.post('/admin/invitations', {});
  const swiss = await createTournament(alice, { venue: 'board' }, [rival, 'Ann', 'Bo']);
  const cup = await createTournament(alice, { format: 'knockout' }, players);
  for (const { path } of [swiss, cup]) await alice.post(`${path}/rounds`, {});
  const views = {
    '/#/': `a[href$="${waiting.id}"]`,
    [`/#/games/${othello.id}`]: '.board.felt',
    [`/#/games/${bingo.id}`]: '.board.bingo',
    [`/#/games/${tictactoe.id}`]: '.board.paper',
    [`/#/review/${tictactoe.id}?ply=2`]: '.better',
    [`/#/review/${tictactoe.id}/retry?ply=1`]: '.retry',
    '/#/review': 'textarea',
    '/#/analysis?moves=f5.d6_1.f6': '[data-value]',
    '/#/puzzles': '.puzzle-rating strong',
    '/#/scoreboard?kind=othello': '.rank',
    '/#/players/alice': '.chart',
    '/#/tournaments': '.events .games',
    '/#/tournaments/new': '#rounds',
    [swiss.address]: '.pairings input',
    [`${swiss.address}?tab=crosstable`]: '.crosstable',
    [`${swiss.address}?tab=entrants`]: '.entrants',
    [`${swiss.address}/projector`]: '.panes li',
    [cup.address]: '.tiles',
    [`${cup.address}?tab=bracket`]: '.bracket',
    '/#/notices': '.games',
    '/#/account': '.rows',
    '/#/sign-in': '[name=current-password]',
    '/#/admin': '.rows summary',
    '/#/admin/invitations': '[name=uses]',
    '/#/admin/results': '#swap',
  };
  return { alice, views };
}

for (const [setting, options] of Object.entries({
  'on a desktop, light, in English': {},
  'at 320 px, dark, in Japanese': {
    viewport: { width: 320, height: 568 },
    colorScheme: 'dark',
    locale: 'ja-JP',
  },
})) {
  test(`every view fits and passes axe-core ${setting}`, async ({ visit, server }) => {
    const { alice, views } = await seedViews(server);
    const { page } = await visit('/', { as: alice, ...options });
    for (const [address, landmark] of Object.entries(views)) {
      await page.goto(address);
      await expect(page.locator(landmark).first()).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const findings = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect.soft(findings, address).toEqual([]);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, address).toBeLessThanOrEqual(page.viewportSize().width);
      const spilling = await page
        .locator('.card')
        .evaluateAll((cards) => cards.filter((it) => it.scrollWidth > it.clientWidth).length);
      expect.soft(spilling, address).toBe(0);
    }
  });
}

test('the language is the browser’s until it is switched', async ({ visit }) => {
  const guest = await visit('/', { locale: 'ja-JP' });
  await guest.button('オセロのルール').click();
  await expect(guest.page.getByRole('dialog')).toContainText('黒から打ちます');
  await guest.page.keyboard.press('Escape');
  await guest.button('対局開始').click();
  await expect(guest.headline).toHaveText('あなたの番です');
  await guest.button('English').click();
  await expect(guest.headline).toHaveText('Your turn');
  await guest.page.reload();
  await expect(guest.headline).toHaveText('Your turn');
  await expect(guest.page.locator('html')).toHaveAttribute('lang', 'en');
});

test('a game is started and played by keyboard, and its moves are announced', async ({ visit }) => {
  const guest = await visit('/');
  const press = async (keys) => {
    for (const key of keys.split(' ')) await guest.page.keyboard.press(key);
  };
  await guest.tabTo(guest.page.getByRole('radio', { name: 'CPU' }));
  await press('ArrowRight ArrowRight ArrowRight ArrowRight Enter');
  await guest.tabTo(guest.square('a1'));
  await press('ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight Enter');
  await expect(guest.announcement).toHaveText(
    'Black played d3. Black 4 discs. White 1 disc. White to move.',
  );
  await expect(guest.square('d3')).toHaveAccessibleName('d3, Black, last move');
  await press('ArrowLeft Space');
  await expect(guest.announcement).toContainText('White played c3.');
});

test('discs turn over after the placed one appears, unless motion is reduced', async ({
  visit,
}) => {
  const pair = await visit('/', { reducedMotion: 'no-preference' });
  await pair.start('Two at one screen');
  await pair.play('d3');
  const [placed, flipped] = ['d3', 'd4'].map((name) => pair.square(name).locator('.piece'));
  await expect(placed).toHaveCSS('animation', /^0.18s ease-out .*appear$/);
  await expect(flipped).toHaveCSS('animation', /ease-in-out 0.19s .*flip$/);
  await pair.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(flipped).toHaveCSS('animation-name', 'none');
});

test('a first load stays small, wherever it lands', async ({ visit, server }) => {
  const players = await server.players('alice', 'bob');
  const { id } = await playGame(players, 'othello', WIPEOUT);
  for (const [name, address, as, kilobytes] of [
    ['home', '/', undefined, 109],
    ['home, signed in', '/', players[0], 148],
    ['a game', `/#/games/${id}`, undefined, 172],
    ['a review', `/#/review/${id}`, undefined, 160],
  ]) {
    const visitor = await visit(address, { as, locale: 'ja-JP' });
    const { page } = visitor;
    visitor.tolerate(/401/);
    await expect(page.locator('h1')).toBeVisible();
    if (as) await expect(page).toHaveTitle(/対局/);
    const bytes = await page.evaluate(() =>
      performance.getEntries().reduce((sum, entry) => sum + (entry.decodedBodySize ?? 0), 0),
    );
    console.log(`${name}: ${bytes} bytes before compression`);
    expect(bytes).toBeGreaterThan(0);
    expect.soft(bytes, name).toBeLessThan(kilobytes * 1000);
  }
});
