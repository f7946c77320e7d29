import type { Page } from '@playwright/test';
import { importScoreTable } from '@/core/contract/catalogue-files';
import { AppPage } from '../../tests/e2e/pages/app-page';
import { largeScoreTable, toCsv } from '../../tests/support/score-files';
import { SIZES } from '../data/sizes';
import { openTab } from '../support/browser';
import { startServer } from '../support/servers';

const STEPS = 100;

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

export async function crossTable() {
  const { url, admin } = await startServer('sqlite', { SAMPLE_CATALOGUE: 'false' });
  const body = toCsv(largeScoreTable(SIZES.large.products, SIZES.large.indicators));
  await admin.call(importScoreTable, { query: { create: true }, body });
  const page = await openTab(`${url}/admin/evaluations`);
  await page.setViewportSize({ width: 1440, height: 900 });
  await new AppPage(page).submitLogin(admin);
  await page.getByRole('gridcell').first().click();
  await page.getByText('All synced').waitFor();

  const scroll = (by: string) => () =>
    page.evaluate(`document.querySelector('[role=grid]').scrollBy(${by})`);
  console.log('The large cross table: processor time of one step, at full speed');
  console.table({
    'arrow key': await busyPerStep(page, () => page.keyboard.press('ArrowDown')),
    'scroll a row down': await busyPerStep(page, scroll('0, 30')),
    'scroll 30 px across': await busyPerStep(page, scroll('30, 0')),
  });
  await page.close();
}
