import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { LAN_HOST, Server } from './server.js';
import { Visitor } from './visitor.js';

export { expect };

export const test = base.extend({
  /** Each flag with its value, or with `[]` if it takes none. */
  serverFlags: [{}, { option: true }],

  server: async ({ serverFlags }, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'banmen-web-'));
    const server = new Server(folder, Object.entries(serverFlags).flat(2));
    await server.start();
    await use(server);
    await server.stop();
    await rm(folder, { recursive: true });
  },

  /**
   * Opens an address in a new browser context, signed in `as` a player if one is given. The test
   * fails if the page logs an error that it does not `tolerate`, or asks another server for anything.
   * With `fakeClock`, the test can stop the page's time or skip its waits. With `overLan`, the page
   * is not a secure context. With `beside`, it is another window of that visitor's browser.
   */
  visit: async ({ browser, server }, use) => {
    const visitors = [];
    const newContext = async (origin, { as, fakeClock, ...options }) => {
      const localStorage = as ? [{ name: 'banmen.player', value: JSON.stringify(as) }] : [];
      const storageState = { cookies: [], origins: [{ origin, localStorage }] };
      const context = await browser.newContext({ baseURL: origin, storageState, ...options });
      if (fakeClock) await context.clock.install();
      return context;
    };
    await use(async (address, { beside, overLan, ...options } = {}) => {
      const origin =
        beside?.origin ?? (overLan ? server.url.replace('127.0.0.1', LAN_HOST) : server.url);
      const context = beside?.page.context() ?? (await newContext(origin, options));
      const visitor = new Visitor(await context.newPage(), server, origin);
      visitors.push(visitor);
      await visitor.page.goto(address);
      return visitor;
    });
    const faults = visitors.flatMap((visitor) => visitor.faults);
    for (const { page } of visitors) await page.context().close();
    expect(faults).toEqual([]);
  },
});
