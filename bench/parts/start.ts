import { setTimeout as sleep } from 'node:timers/promises';
import type { FaultProxy } from '../../tests/support/fault-proxy';
import { reactApp } from '../baselines/react-app';
import { openTab, slowed } from '../support/browser';
import type { Figure } from '../support/figures';
import { interleave } from '../support/runs';
import { watchFor, type Sign } from '../support/stopwatch';
import { tablet } from '../support/tablets';

/** Chromium keeps compiled code from a script's second run, as it has on any tablet in use. */
const RUNS = { warmUps: 3, rounds: 5 };
/** For the last tab's process to end, and the new one's to start. */
const PAUSE_MS = 250;

const HEADING = { selector: 'h1' };
const MAIN_PAGE = { selector: 'main a[href*="newSkinCareProgram"]' };

/** From the start of the navigation, in a new tab and with the worker stopped. */
async function timeColdStart(network: FaultProxy, fault: 'drop' | 'hang', sign: Sign) {
  network.failWith(() => fault);
  const page = await openTab();
  await page.addInitScript(watchFor, sign);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.detach();
  await sleep(PAUSE_MS);

  const ms = await slowed(page, async () => {
    await page.goto(network.url, { waitUntil: 'commit' });
    return page.evaluate(() => window.paintedAt);
  });
  await page.close();
  network.restore();
  return ms;
}

export async function start(): Promise<Figure[]> {
  const [bare, usual, large] = [await reactApp(), await tablet('usual'), await tablet('large')];
  const ms = await interleave(RUNS, {
    baseline: () => timeColdStart(bare, 'drop', HEADING),
    offline: () => timeColdStart(usual, 'drop', MAIN_PAGE),
    hanging: () => timeColdStart(usual, 'hang', MAIN_PAGE),
    large: () => timeColdStart(large, 'drop', MAIN_PAGE),
  });
  const likeOffline = { unit: 'ms', baseline: ms.offline, atMost: 1.2 } as const;
  return [
    {
      name: 'Cold start, offline, usual',
      value: ms.offline,
      unit: 'ms',
      baseline: ms.baseline,
      atMost: 2.2,
    },
    { name: 'Cold start, hanging network, usual', value: ms.hanging, ...likeOffline },
    { name: 'Cold start, offline, large catalogue', value: ms.large, ...likeOffline },
  ];
}
