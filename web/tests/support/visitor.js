import { expect } from '@playwright/test';

/** The address of the page's event stream. */
export const EVENTS = /\/v1\/(me\/)?events/;

/** What the browser logs when a request gets no answer. */
export const FAILED_REQUEST = /net::ERR_/;

/** A person at a browser: locators for the parts of the page, and the actions that tests share. */
export class Visitor {
  faults = [];
  #tolerated = [];

  constructor(page, server, origin) {
    this.page = page;
    this.server = server;
    this.origin = origin;
    this.headline = page.locator('.status h2');
    this.status = page.locator('.status');
    this.moves = page.locator('.moves li');
    this.toast = page.locator('#toast');
    this.banner = page.locator('#banner');
    this.bell = page.locator('.bell');
    this.failure = page.locator('.failure [role=alert]');
    this.announcement = page.locator('#announcer');
    this.dialog = page.getByRole('dialog');
    this.playable = page.getByRole('gridcell', { name: 'playable' });
    const fault = (words) => {
      if (!this.#tolerated.some((pattern) => pattern.test(words))) this.faults.push(words);
    };
    page.on('pageerror', (error) => fault(error.stack));
    page.on('console', (message) => message.type() === 'error' && fault(message.text()));
    page.on('request', (request) => request.url().startsWith(origin) || fault(request.url()));
  }

  /** Allows console errors that match `pattern`, such as the browser's log of a failed request. */
  tolerate(pattern) {
    this.#tolerated.push(pattern);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name) {
    return this.page.getByRole('link', { name });
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** Types into the fields with these labels, and presses Enter in the last. */
  async submit(values) {
    for (const [label, value] of Object.entries(values)) await this.field(label).fill(value);
    await this.page.keyboard.press('Enter');
  }

  /** Opens the part that is folded away under `summary`. */
  unfold(summary) {
    return this.page.locator('summary', { hasText: summary }).click();
  }

  /** Reads a field of the open dialog, and closes the dialog. */
  async takeFromDialog(label) {
    const value = await this.dialog.getByLabel(label, { exact: true }).inputValue();
    await this.page.keyboard.press('Escape');
    return value;
  }

  square(name) {
    return this.page.getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });
  }

  seat(side) {
    return this.page.getByRole('group', { name: side, exact: true });
  }

  /** Presses a button, and then the one that confirms it in the dialog. */
  async confirm(name, confirmation = name) {
    await this.button(name).click();
    await this.dialog.getByRole('button', { name: confirmation }).click();
  }

  /** Presses Tab until `control` has the focus. */
  async tabTo(control) {
    await control.waitFor();
    while (!(await control.evaluate((it) => it === document.activeElement))) {
      await this.page.keyboard.press('Tab');
    }
  }

  /** Opens an address, and waits until the page's event stream is open. */
  async goLive(address) {
    await Promise.all([this.page.waitForResponse(EVENTS), this.page.goto(address)]);
  }

  async choose(...names) {
    for (const name of names) await this.page.getByRole('radio', { name, exact: true }).check();
  }

  /** Starts a game from the form. */
  async start(...choices) {
    await this.choose(...choices);
    await this.button('Play').click();
    await expect(this.headline).toBeVisible();
  }

  /** Clicks what makes a move, and waits until the move is shown. */
  async move(control) {
    await control.waitFor();
    const ply = await this.moves.count();
    await control.click();
    await expect(this.moves.nth(ply)).toBeVisible();
  }

  async play(squares) {
    for (const name of squares.split(' ')) await this.move(this.square(name).and(this.playable));
  }

  /** Makes the first legal move each time, until the game is over. Needs `fakeClock`. */
  async playToTheEnd() {
    const next = this.playable.or(this.button('Pass')).or(this.button('Rematch')).first();
    for (;;) {
      await this.skipWaitsFor(next);
      if ((await next.textContent()) === 'Rematch') return;
      await this.move(next);
    }
  }

  /** Fires the page's timers early, a second at a time, until `isDone()`. Needs `fakeClock`. */
  async skipWaitsUntil(isDone) {
    const step = async () => {
      if (await isDone()) return true;
      await this.page.clock.fastForward(1000);
      return false;
    };
    await expect.poll(step, { intervals: [20] }).toBe(true);
  }

  /** Skips the page's waits until `locator` is visible. Needs `fakeClock`. */
  skipWaitsFor(locator) {
    return this.skipWaitsUntil(() => locator.isVisible());
  }

  /** Makes the page believe that its tab is in the background, or in front again. */
  async setHidden(value) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, value);
  }

  /** From now on none of the page's timers fire, until `page.clock.resume()`. Needs `fakeClock`. */
  async stopTime() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 60_000);
  }

  /** The game on the screen, as the server has it. */
  game() {
    return this.server.get(`/games/${this.page.url().match(/(?:games|review)\/(\w+)/)[1]}`);
  }
}
