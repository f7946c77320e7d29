// The pages time themselves: a locator that polls would add its own work to theirs.
import type { Page } from '@playwright/test';

declare global {
  interface Window {
    paintedAt: Promise<number>;
  }
}

/** What a page shows once it is done: an element, with this text in it. */
export interface Sign {
  selector: string;
  text?: string;
}

export const ALL_SYNCED = { selector: 'header output', text: 'All synced' };

/** Runs in the page. `paintedAt` becomes the end of the first frame that holds the sign. */
export function watchFor({ selector, text = '' }: Sign) {
  window.paintedAt = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`The page never showed ${selector} ${text}`)), 900_000);
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)?.textContent.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      });
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
}

/** Milliseconds from the `event` that `act` causes until the sign is painted. */
export async function timeUntil(
  page: Page,
  { event, act, sign }: { event: string; act: () => Promise<unknown>; sign: Sign },
) {
  await page.evaluate(watchFor, sign);
  const start = await page.evaluateHandle((type) => {
    const seen = { at: NaN };
    addEventListener(type, ({ timeStamp }) => (seen.at = timeStamp), { capture: true, once: true });
    return seen;
  }, event);
  await act();
  return start.evaluate(async (seen) => (await window.paintedAt) - seen.at);
}
