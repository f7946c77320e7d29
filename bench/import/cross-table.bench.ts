import { chromium, type Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { importScoreTable } from '@/contract/catalogue-files';
import { findLightestBrowser } from '../../scripts/find-browser.js';
import { largeScoreTable, toCsv } from '../../tests/support/score-files';
import { ADMIN, withServer } from './measure';

const STEPS = 100;
const FRAME_MS = 1000 / 60;

/** The page's own processor time for one step, which other work on the machine does not inflate. */
async function busyPerStep(page: Page, step: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  for (let count = 0; count < STEPS; count++) {
    await step();
    await page.evaluate('new Promise(requestAnimationFrame)');
  }
  const { metrics } = await devtools.send('Performance.getMetrics');
  await devtools.detach();
  const ms = (name: string) =>
    Number((((metrics.find((each) => each.name === name)?.value ?? 0) * 1000) / STEPS).toFixed(1));
  return { totalMs: ms('TaskDuration'), scriptMs: ms('ScriptDuration') };
}

test('the cross table at 2,000 x 100', () =>
  withServer(async (admin, url) => {
    const body = toCsv(largeScoreTable(2000, 100));
    await admin.call(importScoreTable, { query: { create: true }, body });
    const browser = await chromium.launch({ executablePath: findLightestBrowser() });
    try {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en' });
      await page.goto(`${url}/admin/evaluations`);
      await page.getByRole('textbox', { name: 'E-mail' }).fill(ADMIN.username);
      await page.getByLabel('Password', { exact: true }).fill(ADMIN.password);
      await page.keyboard.press('Enter');
      await page.getByRole('gridcell').first().click();
      await page.getByText('All synced').waitFor();

      const scroll = (by: string) => () =>
        page.evaluate(`document.querySelector('[role=grid]').scrollBy(${by})`);
      const results = {
        'arrow key': await busyPerStep(page, () => page.keyboard.press('ArrowDown')),
        'scroll a row down': await busyPerStep(page, scroll('0, 30')),
        'scroll 30 px across': await busyPerStep(page, scroll('30, 0')),
      };
      console.table(results);
      expect(results['scroll a row down'].totalMs).toBeLessThan(FRAME_MS);
    } finally {
      await browser.close();
    }
  }));
