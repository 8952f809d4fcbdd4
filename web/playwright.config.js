import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const chromium = execFileSync('which', [process.env.CHROMIUM ?? 'chromium'], { encoding: 'utf8' });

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
    launchOptions: { executablePath: chromium.trim(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
