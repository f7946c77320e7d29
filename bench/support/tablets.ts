import { AppPage } from '../../tests/e2e/pages/app-page';
import type { Credentials } from '../../tests/e2e/support/installation';
import { startFaultProxy } from '../../tests/support/fault-proxy';
import type { SizeName } from '../data/sizes';
import { openTab, slowed, waitForWorker } from './browser';
import { closeAtEnd, shared } from './resources';
import { timed } from './runs';
import { filledServer } from './servers';
import { ALL_SYNCED, watchFor } from './stopwatch';

/** Resolves with a tab on Clients, once the app and all the salon's records are on the device. */
export async function installApp(origin: string, credentials: Credentials) {
  const page = await openTab(`${origin}/auth`);
  await waitForWorker(page);
  await page.evaluate(watchFor, ALL_SYNCED);
  const firstSyncMs = await slowed(page, () =>
    timed(async () => {
      await new AppPage(page).submitLogin(credentials);
      await page.locator('main a[href="/clients"]').click();
      await page.evaluate(() => window.paintedAt);
    }),
  );
  // It shows once the catalogue is here too.
  await page.getByRole('searchbox').waitFor();
  return { page, firstSyncMs };
}

/** An installed app behind a network of its own, whose address is its origin. */
export const tablet = shared(async (size: SizeName) => {
  const server = await filledServer(size, 'sqlite');
  const network = await startFaultProxy(() => server.url);
  closeAtEnd(() => network.close());
  const { page, firstSyncMs } = await installApp(network.url, server.consultant);
  await page.close();
  return Object.assign(network, { firstSyncMs });
});
