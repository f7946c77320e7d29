import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { isVersioned } from '@/core/records/merging';
import { NO_BASE, type SaveEntry } from '@/device/db/rows';
import { requestFor, waitingRecords, type NewRecord } from '../data/salon';
import { IS_TRIAL } from '../data/sizes';
import { openTab, slowed } from '../support/browser';
import type { Figure } from '../support/figures';
import { interleave } from '../support/runs';
import { filledServer, type User } from '../support/servers';
import { ALL_SYNCED, timeUntil } from '../support/stopwatch';
import { installApp } from '../support/tablets';

const WAITING = IS_TRIAL ? 40 : 500;
const RUNS = { warmUps: 0, rounds: 2 };

const toEntry = ({ type, uuid, payload }: NewRecord): Omit<SaveEntry, 'seq'> => ({
  type: type.type,
  action: 'save',
  key: randomUUID(),
  uuid,
  ...(isVersioned(type) ? { base: NO_BASE } : { isWhole: true }),
  payload,
  queuedAt: new Date().toISOString(),
  refusal: null,
});

/** Runs in the page. Dexie does not notice it, so nothing is sent yet. */
async function fillOutbox(entries: object[]) {
  const { name = '' } =
    (await indexedDB.databases()).find((each) => each.name?.includes('account')) ?? {};
  const opening = indexedDB.open(name);
  await new Promise((opened) => (opening.onsuccess = opened));
  const writing = opening.result.transaction('outbox', 'readwrite');
  for (const entry of entries) writing.objectStore('outbox').add(entry);
  await new Promise((written) => (writing.oncomplete = written));
  opening.result.close();
}

/** Runs in the page. A sync holds a lock until it has also pulled. */
async function waitForSyncToEnd() {
  const { held = [] } = await navigator.locks.query();
  for (const { name = '' } of held) await navigator.locks.request(name, () => undefined);
}

/** From the network's return until the header says that nothing waits. */
async function timeDrain(page: Page, records: NewRecord[]) {
  await page.bringToFront();
  await page.evaluate(waitForSyncToEnd);
  await page.evaluate(fillOutbox, records.map(toEntry));
  const act = () => page.evaluate(() => dispatchEvent(new Event('online')));
  const ms = await slowed(page, () => timeUntil(page, { event: 'online', act, sign: ALL_SYNCED }));
  await page.evaluate(waitForSyncToEnd);
  return ms;
}

/** The same requests to the same server, from a page that stores and shows nothing. */
async function timeBarePosts(page: Page, { token }: User, records: NewRecord[]) {
  const requests = records.map(requestFor).map(({ endpoint, query, headers, body }) => ({
    path: `${endpoint.path}?${new URLSearchParams(query)}`,
    method: endpoint.method,
    headers: { ...headers, Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }));
  await page.bringToFront();
  return slowed(page, () =>
    page.evaluate(async (all) => {
      const start = performance.now();
      for (const { path, ...request } of all) {
        const response = await fetch(path, request);
        if (!response.ok) throw new Error(`A bare POST got ${response.status}`);
        await response.json();
      }
      return performance.now() - start;
    }, requests),
  );
}

export async function drain(): Promise<Figure[]> {
  const { url, addConsultant, nextFormula } = await filledServer('usual', 'sqlite');
  const records = () => waitingRecords(WAITING, nextFormula);
  const other = await addConsultant();
  // Neither goes through the proxy, whose cost would hide theirs. No worker controls the bare page.
  const bare = await openTab(`${url.replace('127.0.0.1', 'localhost')}/manifest.webmanifest`);
  const { page: app } = await installApp(url, await addConsultant());
  await app.getByRole('link', { name: 'Mixtura' }).click();

  const { baseline, value } = await interleave(RUNS, {
    baseline: () => timeBarePosts(bare, other, records()),
    value: () => timeDrain(app, records()),
  });
  for (const page of [bare, app]) await page.close();
  return [
    { name: `Draining ${WAITING} entries of mixed types`, value, unit: 'ms', baseline, atMost: 3 },
  ];
}
