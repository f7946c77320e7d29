import { test as base, expect } from '@playwright/test';
import { getFormulaPage } from '@/core/contract/formulas';
import { startInstallation, type Installation } from '../e2e/support/installation';
import { readPdfText } from '../support/pdf';
import { startWebKit, type WebKit } from './web-driver';

const COMMENT = 'Twice a day, after cleansing';

const test = base.extend<{ server: Installation; webKit: WebKit }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  async server({}, use) {
    const installation = await startInstallation({});
    await use(installation);
    await installation.close();
  },
  async webKit({ server: _closesLast }, use) {
    const webKit = await startWebKit();
    await use(webKit);
    await webKit.close();
  },
});

/** Runs in the page. WebDriver cannot reach a download, so the file is taken from its link. */
function catchDownload() {
  const createUrl = URL.createObjectURL.bind(URL);
  HTMLAnchorElement.prototype.click = () => undefined;
  URL.createObjectURL = (file: Blob) => {
    void file
      .arrayBuffer()
      .then((bytes) => Object.assign(window, { caught: [...new Uint8Array(bytes)] }));
    return createUrl(file);
  };
}

test('WebKit starts offline, saves, makes the PDF and syncs', async ({ server, webKit }) => {
  const { network } = server;
  const consultant = await server.addAccount();
  const api = await server.apiAs(consultant);
  const onServer = async () => (await api.call(getFormulaPage)).mixtures;
  const expectText = (text: string) => expect.poll(webKit.text).toContain(text);

  await test.step('sign in, and get ready for offline use', async () => {
    await webKit.goTo(`${network.url}/sync`);
    await webKit.type('//input[@name="username"]', consultant.email);
    await webKit.type('//input[@name="password"]', consultant.password);
    await webKit.press('Sign in');
    await expectText('Ready for offline use');
  });

  await test.step('start with no network, mix and save', async () => {
    network.cut();
    await webKit.coldStart(network.url);
    await webKit.press('Start from skin conditions');
    await webKit.check('Dry skin');
    await webKit.press('Next');
    await webKit.check('Soothing barrier base');
    await webKit.check('Ceramide complex');
    await webKit.press('Summary');
    await webKit.type('//textarea', COMMENT);
    await webKit.press('Save');
    await expectText('1 waiting');
  });

  await test.step('make the first PDF, still offline', async () => {
    await webKit.evaluate(catchDownload);
    await webKit.press('Generate PDF');
    // The preview makes the dialog grow, and WebDriver would click where the button was.
    await expectText('Review date');
    await webKit.press('Generate');
    const caught = () => webKit.evaluate(() => Reflect.get(window, 'caught'));
    await expect.poll(caught).toBeTruthy();
    const text = await readPdfText(Uint8Array.from(await caught()));
    for (const part of ['Dry skin', 'Ceramide complex', COMMENT]) expect(text).toContain(part);
  });

  await test.step('the formula outlasts another start, and reaches the server once', async () => {
    await webKit.coldStart(`${network.url}/sync`);
    await expectText('Soothing barrier base');
    expect(await onServer()).toEqual([]);
    network.restore();
    await webKit.press('Sync now');
    await expectText('All synced');
    expect(await onServer()).toMatchObject([{ specialMixedProducts: { comment: COMMENT } }]);
  });
});
