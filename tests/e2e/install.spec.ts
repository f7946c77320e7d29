import { findBrowser } from '../../scripts/find-browser.js';
import { expect, test } from './support/fixtures';

// The headless shell installs nothing, and so finds no fault with any page.
test.use({ launchOptions: { executablePath: findBrowser() } });

test('the browser finds the app installable, and every icon is there', async ({ page }) => {
  await page.goto('/auth');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser profile is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const { icons, display } = await (await page.request.get('/manifest.webmanifest')).json();
  expect(display).toBe('standalone');
  expect(icons).toContainEqual(expect.objectContaining({ purpose: 'maskable' }));
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src } of [...icons, { src: apple }]) {
    expect((await page.request.get(src)).headers()['content-type']).toBe('image/png');
  }
});
