import { defineConfig } from '@playwright/test';
import { findLightestBrowser } from './scripts/find-browser.js';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Generous, because these guard against a hang. Speed is measured in bench/.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findLightestBrowser(), args: ['--disable-gpu'] },
    viewport: { width: 1180, height: 820 },
    locale: 'en-GB',
    timezoneId: 'Europe/Warsaw',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
