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

/** Runs in the page. A tap whose result misses the next frame would look faster than it is. */
function watchNextFrame() {
  const seen = { hasChanged: Promise.resolve(false) };
  function watch() {
    let hasChanged = false;
    const observer = new MutationObserver(() => (hasChanged = true));
    observer.observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    seen.hasChanged = new Promise((resolve) =>
      requestAnimationFrame(() => {
        observer.disconnect();
        setTimeout(resolve, 0, hasChanged);
      }),
    );
  }
  addEventListener('click', watch, { capture: true, once: true });
  return seen;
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

/** From the finger's lift until the frame with the result is on screen, as Chromium reports it. */
export async function timeTap(target: Locator) {
  const page = target.page();
  await page.bringToFront();
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${String(target)} is not on screen`);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const seen = await page.evaluateHandle(watchNextFrame);
  const screen = await page.context().newCDPSession(page);

  const timings = await traceEventTimings(page, () =>
    slowed(page, async () => {
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      // A finger lifts at any moment of the display's cycle.
      await sleep(PRESS_MS + Math.random() * FRAME_MS);
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await sleep(SETTLE_MS);
      if (!(await seen.evaluate(({ hasChanged }) => hasChanged))) {
        throw new Error(`A tap on ${String(target)} changed nothing by the next frame`);
      }
      await sleep(SETTLE_MS);
    }),
  );
  await screen.detach();
  const ms = timings.find(({ type }) => type === 'click')?.duration;
  if (ms === undefined) throw new Error(`Chromium did not time the tap on ${String(target)}`);
  return ms;
}
