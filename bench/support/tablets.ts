import { AppPage } from '../../tests/e2e/pages/app-page';
import type { Credentials } from '../../tests/e2e/support/installation';
import { startFaultProxy } from '../../tests/support/fault-proxy';
import type { SizeName } from '../data/sizes';
import { openTab, waitForWorker } from './browser';
import { closeAtEnd, shared } from './resources';
import { filledServer } from './servers';

/** Resolves with a tab on my formulas, once the app and all her data are on the device. */
export async function installApp(origin: string, credentials: Credentials) {
  const page = await openTab(`${origin}/auth`);
  await new AppPage(page).submitLogin(credentials);
  await page.getByText('All synced').waitFor();
  await waitForWorker(page);
  await page.getByRole('main').getByRole('link', { name: 'My formulas' }).click();
  await page.getByRole('article').first().waitFor();
  return page;
}

/** An installed app behind a network of its own, whose address is its origin. */
export const tablet = shared(async (size: SizeName) => {
  const server = await filledServer(size, 'sqlite');
  const network = await startFaultProxy(() => server.url);
  closeAtEnd(() => network.close());
  await (await installApp(network.url, server.consultant)).close();
  return network;
});
