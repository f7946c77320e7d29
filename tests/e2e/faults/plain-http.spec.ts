import { findLightestBrowser } from '../../../scripts/find-browser.js';
import { SyncPage } from '../pages/sync-page';
import { expect, test } from '../support/fixtures';
import { commentsOnServer, mix } from './steps';

// Browsers trust a loopback address, so the fault proxy gets a made-up name that they do not.
test.use({
  launchOptions: {
    executablePath: findLightestBrowser(),
    args: ['--disable-gpu', '--host-resolver-rules=MAP salon.test 127.0.0.1', '--no-proxy-server'],
  },
  baseURL: ({ network }, use) => use(network.url.replace('127.0.0.1', 'salon.test')),
});

test('over plain HTTP the app works online, and says what needs HTTPS', async ({
  app,
  page,
  consultant,
  server,
}) => {
  const features = await page.evaluate(() => ['randomUUID' in crypto, 'locks' in navigator]);
  expect(features).toEqual([false, false]);
  await expect(page.getByText('This address does not use HTTPS')).toBeVisible();

  const wizard = await mix(page, 'On the salon network');
  await wizard.generatePdf();
  await expect.poll(() => commentsOnServer(server, consultant)).toEqual(['On the salon network']);

  await new SyncPage(page).open();
  await expect(page.getByText('Not ready for offline use')).toBeVisible();
  await app.goTo('Screen lock');
  await expect(page.getByText('A PIN needs an address with HTTPS.')).toBeVisible();
});
