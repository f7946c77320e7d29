import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { findLightestBrowser } from '../../scripts/find-browser.js';
import { closeAtEnd, shared } from './resources';

const CPU_SLOWDOWN = 4;
export const PATIENCE_MS = 120_000;

/** Its profile is on disk. A private one would keep IndexedDB in memory, and commit for free. */
export const browser = shared(async () => {
  const profile = await mkdtemp(join(tmpdir(), 'mixtura-bench-'));
  closeAtEnd(() => rm(profile, { recursive: true, force: true }));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findLightestBrowser(),
    args: ['--disable-gpu'],
    viewport: { width: 1180, height: 820 },
    locale: 'en-GB',
    hasTouch: true,
    handleSIGINT: false,
    handleSIGTERM: false,
  });
  closeAtEnd(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
});

export async function openTab(url?: string) {
  const page = await (await browser()).newPage();
  if (url) await page.goto(url);
  return page;
}

/**
 * Runs `work` with the page's main thread slowed. Chromium does that by spinning, also in a page
 * that is idle, so only the page under the stopwatch is ever slowed.
 */
export async function slowed<Result>(page: Page, work: () => Promise<Result>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const result = await work();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.detach();
  return result;
}

export async function waitForWorker(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}
