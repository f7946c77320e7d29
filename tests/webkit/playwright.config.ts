import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. The browser is the system's WebKit, driven by web-driver.ts.
export default defineConfig({
  outputDir: '../../test-results/webkit',
  forbidOnly: Boolean(process.env.CI),
  // Generous, because these guard against a hang.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
