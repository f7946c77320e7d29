import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { startFaultProxy, type FaultProxy } from '../../support/fault-proxy';
import { AppPage } from '../pages/app-page';
import { startInstallation, type Installation } from './installation';
import { watchConsole } from './watch-console';

interface OtherDevice {
  page: Page;
  app: AppPage;
  network: FaultProxy;
}

interface Fixtures {
  /** Settings for the server, through `test.use`. */
  serverEnv: Record<string, string>;
  /** Console errors that the test causes on purpose, through `test.use`. */
  expectedErrors: RegExp | undefined;
  server: Installation;
  /** The network between `page` and the server. */
  network: FaultProxy;
  app: AppPage;
  /** A new consultant, signed in on `page`. */
  consultant: Awaited<ReturnType<Installation['addAccount']>>;
  /** Opens a device with its own storage and its own network. */
  newDevice: (options?: BrowserContextOptions) => Promise<OtherDevice>;
}

function expectQuiet(problems: string[], expectedErrors: RegExp | undefined) {
  const unexpected = problems.filter((problem) => !expectedErrors?.test(problem));
  expect(unexpected, 'console errors and CSP violations').toEqual([]);
}

export const test = base.extend<Fixtures>({
  serverEnv: [{}, { option: true }],
  expectedErrors: [undefined, { option: true }],

  async server({ serverEnv }, use) {
    const installation = await startInstallation(serverEnv);
    await use(installation);
    await installation.close();
  },

  network: ({ server }, use) => use(server.network),
  baseURL: ({ network }, use) => use(network.url),

  async context({ context, expectedErrors }, use) {
    const problems = watchConsole(context);
    await use(context);
    expectQuiet(problems, expectedErrors);
  },

  app: ({ page }, use) => use(new AppPage(page)),

  async consultant({ server, app }, use) {
    const account = await server.addAccount();
    await app.signIn(account);
    await use(account);
  },

  async newDevice({ browser, server, expectedErrors }, use) {
    const closers: (() => Promise<void>)[] = [];
    await use(async (options) => {
      const network = await startFaultProxy(() => server.url);
      const context = await browser.newContext({ baseURL: network.url, ...options });
      const problems = watchConsole(context);
      closers.push(async () => {
        await context.close();
        await network.close();
        expectQuiet(problems, expectedErrors);
      });
      const page = await context.newPage();
      return { page, app: new AppPage(page), network };
    });
    await Promise.all(closers.map((close) => close()));
  },
});

export { expect };
