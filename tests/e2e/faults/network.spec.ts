import type { Fault } from '../../support/fault-proxy';
import { AppPage } from '../pages/app-page';
import { SyncPage } from '../pages/sync-page';
import { coldStart } from '../support/cold-start';
import { expect, test } from '../support/fixtures';
import { commentsOnServer, holdSaves, mix, mixAndSave, SAVE } from './steps';

const html = { headers: { 'Content-Type': 'text/html' }, body: '<h1>Hotel Wi-Fi</h1>' };
const LOGIN_PAGES: Fault[] = [
  { status: 302, headers: { Location: '/hotel' } },
  { status: 200 },
  { status: 401, ...html },
  { status: 403, headers: { 'Content-Type': 'application/json' }, body: '{"error":"Forbidden"}' },
  { status: 200, ...html },
];

test.describe(() => {
  // The browser's own complaint about what it got in place of the worker's script.
  test.use({
    expectedErrors: /unsupported MIME type|does not have a MIME type|behind a redirect|^Manifest:/,
  });

  test('a Wi-Fi login page dequeues nothing, overwrites nothing and logs nobody out', async ({
    app,
    page,
    consultant,
    server,
    network,
  }) => {
    await app.waitUntilReadyForOffline();
    network.cut();
    await mixAndSave(page, 'At the hotel');
    const sync = new SyncPage(page);
    await sync.open();
    for (const answer of LOGIN_PAGES) {
      network.failWith(() => answer);
      const before = network.requests.length;
      await sync.syncNow();
      expect(network.requests.slice(before)).toContain(SAVE);
      await expect(app.syncStatus).toHaveText('1 waiting');
    }

    const tablet = await coldStart(page);
    await mixAndSave(tablet, 'After a restart');
    network.restore();
    await new AppPage(tablet).resume();
    await new AppPage(tablet).expectSynced();
    expect(await commentsOnServer(server, consultant)).toEqual(['After a restart', 'At the hotel']);
  });
});

test('a network that hangs at the start holds up no screen', async ({
  app,
  page,
  consultant,
  server,
  network,
}) => {
  await app.waitUntilReadyForOffline();
  network.failWith(() => 'hang');
  // Long timers never fire, so no deadline can come to the rescue of a screen that waits.
  await page.context().addInitScript(() => {
    const schedule = setTimeout.bind(window);
    Object.assign(window, {
      setTimeout: (work: () => void, ms = 0) => (ms < 10_000 ? schedule(work, ms) : 0),
    });
  });
  const tablet = await coldStart(page);
  await mixAndSave(tablet, 'No waiting');
  const { syncStatus } = new AppPage(tablet);
  await expect(syncStatus).toHaveText('1 waiting');

  network.restore();
  await expect(syncStatus).toHaveText('All synced');
  expect(await commentsOnServer(server, consultant)).toEqual(['No waiting']);
});

test('two tabs and the worker send each formula once', async ({
  app,
  page,
  consultant,
  server,
  network,
}) => {
  const second = await page.context().newPage();
  await second.goto('/');
  holdSaves(network);
  await mixAndSave(page, 'First tab');
  await mixAndSave(second, 'Second tab');
  const tabs = [app, new AppPage(second)];
  for (const tab of tabs) await expect(tab.syncStatus).toHaveText('2 waiting');

  network.restore();
  const before = network.requests.length;
  await Promise.all(tabs.map((tab) => tab.resume()));
  for (const tab of tabs) await tab.expectSynced();
  expect(network.requests.slice(before).filter((line) => line === SAVE)).toHaveLength(2);
  expect(await commentsOnServer(server, consultant)).toEqual(['First tab', 'Second tab']);
});

test.describe('with no service worker to step in', () => {
  test.use({ serviceWorkers: 'block' });

  test('a reply whose body stalls runs into the deadline', async ({
    app,
    page,
    server,
    network,
  }) => {
    await page.clock.install();
    const consultant = await server.addAccount();
    await app.signIn(consultant);
    let sends = 0;
    network.failWith((request) => (request === SAVE && ++sends === 1 ? 'stallBody' : undefined));
    const headers = page.waitForResponse((response) => response.url().endsWith('/skincareprogram'));
    await mixAndSave(page, 'Stalled');
    await headers;
    await expect(app.syncStatus).toHaveText('1 waiting');

    await page.clock.fastForward('00:21');
    await app.expectSynced();
    expect(sends).toBe(2);
    expect(await commentsOnServer(server, consultant)).toEqual(['Stalled']);
  });

  test('navigator.onLine is no gate, whichever way it is wrong', async ({
    app,
    page,
    consultant,
    server,
    network,
  }) => {
    const claimOnline = (value: boolean) =>
      page.evaluate((onLine) => {
        Object.defineProperty(navigator, 'onLine', { value: onLine, configurable: true });
        dispatchEvent(new Event(onLine ? 'online' : 'offline'));
      }, value);

    const wizard = await mix(page, 'Despite the hint');
    network.cut();
    await claimOnline(true);
    await wizard.save();
    await expect(app.syncStatus).toHaveText('1 waiting');

    await claimOnline(false);
    network.restore();
    await app.expectSynced();
    expect(await commentsOnServer(server, consultant)).toEqual(['Despite the hint']);
  });
});
