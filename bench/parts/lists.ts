import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { AppPage } from '../../tests/e2e/pages/app-page';
import { SOUGHT_CLIENT } from '../data/salon';
import type { SizeName } from '../data/sizes';
import { openTab, slowed } from '../support/browser';
import type { Figure } from '../support/figures';
import { interleaveAll } from '../support/runs';
import { timeUntil, watchFor, type Sign } from '../support/stopwatch';
import { tablet } from '../support/tablets';

const RUNS = { warmUps: 0, rounds: 3 };
/** From seeing a list to typing in it. */
const PAUSE_MS = 1000;

const DUE_LINE = { selector: 'main li fieldset' };
/** Each list's rows, which the screen before it does not have. */
const ROWS = {
  Clients: 'main:has([type=search]) li a[href^="/clients/"]',
  'My formulas': 'main:has([type=search]) article',
  Jars: 'main:has([type=date]) article',
};

const TARGETS = [
  [/^Open one/, 1.2],
  [/^Open /, 1.3],
  [/^First search/, 1.5],
  [/^Main page/, 1.2],
] as const;

const timeOpening = (link: Locator, sign: Sign) =>
  timeUntil(link.page(), { event: 'click', act: () => link.tap(), sign });

/** The first search of a visit, which finds nothing prepared by an earlier one. */
async function timeSearch(page: Page, selector: string) {
  await sleep(PAUSE_MS);
  await page.getByRole('searchbox').focus();
  const act = () => page.keyboard.insertText(SOUGHT_CLIENT);
  return timeUntil(page, { event: 'input', act, sign: { selector, text: SOUGHT_CLIENT } });
}

/** Goes through the screens in one tab, from a cold start. */
async function timeScreens(page: Page, url: string) {
  const ms: Record<string, number> = {};
  await page.addInitScript(watchFor, DUE_LINE);
  await page.goto(url, { waitUntil: 'commit' });
  ms['Main page, with who is due'] = await page.evaluate(() => window.paintedAt);
  for (const [name, selector] of Object.entries(ROWS)) {
    await new AppPage(page).openMenu();
    const link = page.getByRole('banner').getByRole('link', { name, exact: true });
    ms[`Open ${name}`] = await timeOpening(link, { selector });
    ms[`First search in ${name}`] = await timeSearch(page, selector);
    if (name !== 'Clients') continue;
    const heading = { selector: 'main h1', text: SOUGHT_CLIENT };
    ms['Open one client'] = await timeOpening(page.locator(selector), heading);
  }
  return ms;
}

/** The large salon over the usual one. */
export async function lists(): Promise<Figure[]> {
  const visit = (size: SizeName) => async () => {
    const { url } = await tablet(size);
    const page = await openTab();
    const ms = await slowed(page, () => timeScreens(page, url));
    await page.close();
    return ms;
  };
  const tablets = { usual: await tablet('usual'), large: await tablet('largeSalon') };
  const { usual, large } = await interleaveAll(RUNS, {
    usual: visit('usual'),
    large: visit('largeSalon'),
  });
  return [
    ...Object.keys(large).map((name): Figure => ({
      name: `${name}, large salon`,
      value: large[name],
      unit: 'ms',
      baseline: usual[name],
      atMost: TARGETS.find(([pattern]) => pattern.test(name))?.[1],
    })),
    {
      name: 'First sync with Clients open, large salon',
      value: tablets.large.firstSyncMs,
      unit: 'ms',
      baseline: tablets.usual.firstSyncMs,
      atMost: 10,
    },
  ];
}
