import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';

const PATIENCE = { timeout: 30_000, intervals: [100, 250] };

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function startDriver() {
  const port = await freePort();
  const child = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    env: { ...process.env, LANGUAGE: 'en_GB', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: 'ignore',
  });
  await once(child, 'spawn').catch((cause: unknown) => {
    throw new Error('WebKitWebDriver is missing. Debian has it in webkit2gtk-driver.', { cause });
  });

  async function send(method: string, path: string, body?: object) {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error} ${value.message}`);
    return value;
  }

  await expect(() => send('GET', '/status')).toPass(PATIENCE);
  return { send, stop: () => child.kill() };
}

/** WebKitGTK, through as much of the W3C WebDriver protocol as the tests need. */
export async function startWebKit() {
  const driver = await startDriver();
  const { sessionId } = await driver
    .send('POST', '/session', { capabilities: {} })
    .catch((error: unknown) => {
      driver.stop();
      throw error;
    });
  const post = (path: string, body = {}) =>
    driver.send('POST', `/session/${sessionId}${path}`, body);
  const fitTablet = () => post('/window/rect', { width: 1180, height: 900 });
  await fitTablet();

  /** Runs `script` in the page. It sees nothing of the test's scope. */
  const evaluate = <Result>(script: () => Result): Promise<Awaited<Result>> =>
    post('/execute/sync', { script: `return (${script.toString()})()`, args: [] });

  const pageText = () => evaluate(() => document.body.innerText);

  /** Tries until the element is there and takes the action. */
  const actOn = (xpath: string, action: string, body?: object) =>
    expect(async () => {
      const element = await post('/element', { using: 'xpath', value: xpath });
      // WebDriver scrolls only as far as the edge, where the wizard's action bar covers it.
      const script = 'arguments[0].scrollIntoView({ block: "center", behavior: "instant" })';
      await post('/execute/sync', { script, args: [element] });
      await post(`/element/${String(Object.values(element)[0])}/${action}`, body);
    })
      .toPass(PATIENCE)
      .catch(async (cause: unknown) => {
        throw new Error(`No ${action} on ${xpath}. The page says:\n${await pageText()}`, { cause });
      });

  return {
    evaluate,
    goTo: (url: string) => post('/url', { url }),
    text: pageText,
    /** Clicks the link or button that holds exactly this text. */
    press: (text: string) =>
      actOn(`//*[self::a or self::button][descendant-or-self::*[text()="${text}"]]`, 'click'),
    check: (name: string) => actOn(`//input[@aria-label="${name}"]`, 'click'),
    type: (xpath: string, text: string) => actOn(xpath, 'value', { text }),

    /** Closes the window, and opens `url` in a new one. */
    async coldStart(url: string) {
      const { handle } = await post('/window/new', { type: 'window' });
      await driver.send('DELETE', `/session/${sessionId}/window`);
      await post('/window', { handle });
      await fitTablet();
      await post('/url', { url });
    },

    async close() {
      await driver.send('DELETE', `/session/${sessionId}`).finally(driver.stop);
    },
  };
}

export type WebKit = Awaited<ReturnType<typeof startWebKit>>;
