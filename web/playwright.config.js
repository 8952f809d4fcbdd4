import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';
import { LAN_HOST } from './tests/support/server.js';

// The shell is Chromium without its windows, and opens a page with far less work.
const browser = process.env.CHROMIUM ?? 'chromium-headless-shell';
const executablePath = execFileSync('which', [browser], { encoding: 'utf8' }).trim();

export default defineConfig({
  testDir: 'tests',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    locale: 'en-GB',
    // Drawing without a GPU is slow. The test of the animations asks for them.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath,
      args: ['--disable-gpu', '--disable-quic', `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
    },
  },
});
