// Small screens: all that a player needs is in view without scrolling.

import { expect, test } from './support/fixtures.js';
import { playGame, TOP_ROW } from './support/server.js';

const LONGEST_NAME = 'Wolfeschlegelsteinhausenbergerdo';
const NARROW = { width: 320, height: 568 };

/** Each screen's size, the browser's font size, and the least width of the board on it. */
const SCREENS = [
  [NARROW, 16, 200],
  [{ width: 375, height: 600 }, 16, 240],
  [{ width: 568, height: 320 }, 16, 200],
  [NARROW, 32, 130],
  [{ width: 568, height: 320 }, 32, 170],
];

async function setScreen(page, viewport, fontSize) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
  await page.setViewportSize(viewport);
}

/** What is wrong with the stage: parts off the screen, over the board, or wider than their box. */
function findMisfits() {
  const board = document.querySelector('.board').getBoundingClientRect();
  const isOutside = ({ left, top, right, bottom }) =>
    left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  const isOverBoard = ({ left, top, right, bottom }) =>
    left < board.right - 1 &&
    right > board.left + 1 &&
    top < board.bottom - 1 &&
    bottom > board.top + 1;
  const parts = [...document.querySelectorAll('header, .seat, .clock, .status, .actions button')];
  const misfits = parts.filter((part) => {
    const box = part.getBoundingClientRect();
    return isOutside(box) || isOverBoard(box) || part.scrollWidth > part.clientWidth + 1;
  });
  return [...misfits.map((part) => part.textContent), ...(isOutside(board) ? ['the board'] : [])];
}

for (const locale of ['en-GB', 'ja-JP']) {
  test(`the board, the clocks, an offer and the result are in view, in ${locale}`, async ({
    visit,
    server,
  }) => {
    const players = await server.players(LONGEST_NAME, 'alice');
    const [rival, alice] = players;
    const { page } = await visit('/', { as: alice, locale, hasTouch: true });
    const expectFit = async (state) => {
      for (const [viewport, fontSize, least] of SCREENS) {
        await setScreen(page, viewport, fontSize);
        const where = `${state} at ${viewport.width} px with a font of ${fontSize} px`;
        expect.soft(await page.evaluate(findMisfits), where).toEqual([]);
        const { width } = await page.locator('.board').boundingBox();
        expect.soft(width, where).toBeGreaterThanOrEqual(least);
      }
    };
    for (const [kind, moves] of Object.entries({
      othello: 'f5 d6 c3',
      tictactoe: 'a1 b2 c3',
      bingo: '1 2 3',
      connectfour: '4 4 5',
    })) {
      const { id } = await playGame(players, kind, moves, {
        time: { initial: 3600, increment: 5 },
      });
      await rival.post(`/games/${id}/draw`);
      await page.goto(`/#/games/${id}`);
      await expect(page.locator('[data-status=active] .highlight')).toBeVisible();
      await expect(page.getByRole('timer')).toHaveCount(2);
      await expectFit(`an offer in ${kind}`);
      await rival.post(`/games/${id}/resign`);
      await rival.post(`/games/${id}/rematch`);
      await expect(page.locator('[data-status=finished] .highlight')).toBeVisible();
      await expectFit(`the result of ${kind}`);
    }
  });
}

test('your games and challenges come before the form', async ({ visit, server }) => {
  const [alice, bob] = await server.players('alice', 'bob');
  await playGame([bob, alice], 'othello');
  await alice.post('/games', { kind: 'bingo', opponent: 'bob' });
  const { page } = await visit('/', { as: bob, viewport: NARROW });
  const games = page.locator('main a');
  await expect(games).toContainText(['Challenge', 'Your turn']);
  await expect(games.nth(1)).toBeInViewport({ ratio: 1 });
  const top = async (locator) => (await locator.boundingBox()).y;
  expect(await top(games.nth(1))).toBeLessThan(await top(page.locator('h1')));
});

test('a guest’s name is shown whole, on one line', async ({ visit, server }) => {
  const players = await server.players(undefined, undefined);
  const { id } = await playGame(players, 'tictactoe', TOP_ROW);
  const guest = await visit('/', { as: players[0] });
  const { page } = guest;
  const isWhole = (it) => {
    const text = new Range();
    text.selectNodeContents(it);
    return text.getClientRects().length === 1 && it.scrollWidth <= it.clientWidth;
  };
  for (const viewport of [NARROW, { width: 1280, height: 720 }]) {
    await page.setViewportSize(viewport);
    for (const [address, names] of [
      ['/#/scoreboard?kind=tictactoe', 'th a'],
      [`/#/games/${id}`, '.seat .name'],
    ]) {
      await page.goto(address);
      await expect(page.locator(names)).toHaveText([/^guest-/, /^guest-/]);
      for (const name of await page.locator(`${names}, header [href$=account]`).all()) {
        expect(await name.evaluate(isWhole), `${address} at ${viewport.width} px`).toBe(true);
      }
    }
  }
});
