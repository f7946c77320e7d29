import { expect, onTestFinished, test, vi } from 'vitest';
import { getChanges } from '@/core/contract/changes';
import { getFormulaPage, saveFormula } from '@/core/contract/formulas';
import { getServerVersion } from '@/core/contract/system';
import { createTransport } from '@/device/api/transport';
import { createScheduler } from '@/device/sync/scheduler';
import { REQUEST_LIMITS } from '@server/platform/work/shares';
import { keyedSave, longComments } from '../support/formulas';
import { serverForTests } from '../support/server';

const server = serverForTests();

test('an account past its share gets 429, another is served, and a tablet waits as asked', async () => {
  const [greedy, other] = [await server.signIn(), await server.signIn()];
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const share = REQUEST_LIMITS.runningPerOwner + REQUEST_LIMITS.waitingPerOwner;
  const open = Array.from({ length: share }, () =>
    server.services.shares.request(greedy.id, () => held),
  );
  expect(await greedy.send(getServerVersion)).toMatchObject({ status: 429, code: 'TOO_OFTEN' });
  await other.call(saveFormula, keyedSave());
  const headers = { Authorization: `Bearer ${greedy.token}` };
  const send = createTransport({ origin: server.url });
  const refusal = await send(getServerVersion, { headers }).catch((error) => error);
  release();
  await Promise.all(open);
  await greedy.call(saveFormula, keyedSave());

  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const task = vi.fn().mockRejectedValueOnce(refusal).mockResolvedValue(undefined);
  const scheduler = createScheduler(task);
  await scheduler.request();
  await vi.advanceTimersByTimeAsync(4_900);
  expect(await scheduler.request()).toBe(false);
  expect(task).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(2_700);
  expect(task).toHaveBeenCalledTimes(2);
});

test('large formulas come a megabyte at a time in the feed, and whole in the list', async () => {
  const user = await server.signIn();
  const uuids = [];
  for (const lines of [60, 60, 1, 138, 1]) {
    uuids.push((await user.call(saveFormula, keyedSave(longComments(lines)))).uuid);
  }
  const pages = [await user.call(getChanges, { query: { pageSize: 201 } })];
  while (pages.at(-1).hasMore) {
    pages.push(await user.call(getChanges, { query: { since: pages.at(-1).cursor } }));
  }
  expect(pages.map(({ changes }) => changes.map(({ uuid }) => uuid))).toEqual([
    uuids.slice(0, 3),
    uuids.slice(3),
  ]);

  for (const search of ['', 'cream']) {
    const { mixtures, totalPages } = await user.call(getFormulaPage, { query: { search } });
    expect(mixtures.map(({ uuid }) => uuid)).toEqual(uuids.toReversed());
    expect(mixtures.map(({ readyProducts }) => readyProducts.length)).toEqual([1, 138, 1, 60, 60]);
    expect(totalPages).toBe(1);
  }
});
