import { Tour } from '../accessibility/tour';
import { expect, test } from '../support/fixtures';
import { mix } from './steps';

// This is Chromium telling the app that it is an iPad. See docs/operations.md for what that leaves open.
test.use({
  userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15',
});

test('a Safari tab explains how to install, and the installed app shares its PDF', async ({
  app,
  page,
  server,
}) => {
  const shares: unknown[] = [];
  const downloads: unknown[] = [];
  page.on('download', (download) => downloads.push(download));
  await page.exposeFunction('reportShare', (share: unknown) => shares.push(share));
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
    navigator.canShare = () => true;
    navigator.share = async ({ files = [], ...rest } = {}) =>
      Reflect.get(
        window,
        'reportShare',
      )({
        isOnTap: window.event?.type === 'click',
        types: files.map(({ type }) => type),
        ...rest,
      });
  });
  await app.signIn(await server.addAccount());
  await expect(page.getByText('The installed app has its own storage')).toBeVisible();

  await page.evaluate(() => Object.assign(navigator, { standalone: true }));
  const wizard = await mix(page, 'For the share sheet');
  await wizard.button('Generate PDF').click();
  await wizard.button('Save and generate').click();
  await expect(wizard.button('Share or print')).toBeVisible();
  await new Tour({ app, server }).check('the share dialog');
  await wizard.button('Share or print').click();
  await expect(wizard.dialog).toBeHidden();
  expect(shares).toEqual([{ isOnTap: true, types: ['application/pdf'] }]);
  expect(downloads).toEqual([]);
});
