import { expect } from '@playwright/test';

/** Someone at a browser, and the parts of the page as they meet them. */
export class Visitor {
  faults = [];
  #tolerated = [];

  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.headline = page.locator('.status h2');
    this.status = page.locator('.status');
    this.moves = page.locator('.moves li');
    this.toast = page.locator('#toast');
    this.announcement = page.locator('#announcer');
    this.playable = page.getByRole('gridcell', { name: 'playable' });
    const fault = (words) => {
      if (!this.#tolerated.some((pattern) => pattern.test(words))) this.faults.push(words);
    };
    page.on('pageerror', (error) => fault(error.stack));
    page.on('console', (message) => message.type() === 'error' && fault(message.text()));
    page.on('request', (request) => request.url().startsWith(server.url) || fault(request.url()));
  }

  /** The browser itself logs each request that fails. */
  tolerate(pattern) {
    this.#tolerated.push(pattern);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name) {
    return this.page.getByRole('link', { name });
  }

  square(name) {
    return this.page.getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });
  }

  seat(side) {
    return this.page.getByRole('group', { name: side, exact: true });
  }

  /** Presses a button, and then its namesake in the dialog that asks again. */
  async confirm(name) {
    await this.button(name).click();
    await this.page.getByRole('dialog').getByRole('button', { name }).click();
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

  /** Makes the first legal move each time, until the game is over. */
  async playToTheEnd() {
    const next = this.playable.or(this.button('Pass')).or(this.button('Rematch')).first();
    while ((await next.textContent()) !== 'Rematch') await this.move(next);
  }

  /** As when another tab is brought to the front, or this one again. */
  async setHidden(value) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, value);
  }

  /** From now on none of the page's timers fire, until `page.clock.resume()`. */
  async stopTime() {
    await this.page.clock.pauseAt(Date.now() + 60_000);
  }

  /** The game on the screen, as the server has it. */
  game() {
    return this.server.get(`/games/${this.page.url().match(/(?:games|review)\/(\w+)/)[1]}`);
  }
}
