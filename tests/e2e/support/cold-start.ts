import type { Page } from '@playwright/test';

/** Closes the tab, stops the service worker, and opens `path` in a new tab. */
export async function coldStart(page: Page, path = '/'): Promise<Page> {
  const context = page.context();
  const fresh = await context.newPage();
  await page.close();
  const devtools = await context.newCDPSession(fresh);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.detach();
  await fresh.goto(path);
  return fresh;
}
