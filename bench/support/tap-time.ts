import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { slowed } from './browser';

const FRAME_MS = 1000 / 60;
/** A finger's time on the glass, and the time after it in which the frame must come. */
const PRESS_MS = 50;
const SETTLE_MS = 100;

interface TraceEvent {
  name: string;
  args?: { data?: { type?: string; duration?: number } };
}

/** Runs in the page. Gives the time from the tap's own frame to the one in which a part has followed. */
function watchFollowing(selector: string) {
  const text = () => document.querySelector(selector)?.textContent;
  const before = text();
  const endOfFrame = () =>
    new Promise<number>((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }),
    );
  const own = new Promise<number>((resolve) =>
    addEventListener('click', () => resolve(endOfFrame()), { capture: true, once: true }),
  );
  const followed = new Promise<number>((resolve, reject) => {
    const observer = new MutationObserver(() => {
      if (text() === before) return;
      observer.disconnect();
      resolve(endOfFrame());
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
    setTimeout(() => reject(new Error(`The tap did not change ${selector}`)), 30_000);
  });
  return { lag: Promise.all([own, followed]).then(([first, last]) => last - first) };
}

/** A page's own Event Timing is rounded to 8 ms and leaves out quick events. The trace has all. */
async function traceEventTimings(page: Page, work: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  devtools.on('Tracing.dataCollected', ({ value }) => events.push(...(value as never[])));
  await devtools.send('Tracing.start', {
    traceConfig: { includedCategories: ['devtools.timeline'], excludedCategories: ['*'] },
  });
  await work();
  const complete = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
  await devtools.send('Tracing.end');
  await complete;
  await devtools.detach();
  return events.flatMap(({ name, args }) => (name === 'EventTiming' && args?.data) || []);
}

/** From the finger's lift until its frame is on screen, as Chromium reports it, and `part` has followed. */
export async function timeTap(target: Locator, part: string) {
  const page = target.page();
  await page.bringToFront();
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${String(target)} is not on screen`);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const seen = await page.evaluateHandle(watchFollowing, part);
  const screen = await page.context().newCDPSession(page);

  const timings = await traceEventTimings(page, () =>
    slowed(page, async () => {
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      // A finger lifts at any moment of the display's cycle.
      await sleep(PRESS_MS + Math.random() * FRAME_MS);
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await seen.evaluate(({ lag }) => lag);
      await sleep(SETTLE_MS);
    }),
  );
  await screen.detach();
  const ms = timings.find(({ type }) => type === 'click')?.duration;
  if (ms === undefined) throw new Error(`Chromium did not time the tap on ${String(target)}`);
  return ms + (await seen.evaluate(({ lag }) => lag));
}
