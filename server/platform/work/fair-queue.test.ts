import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createFairQueue } from './fair-queue';

const ONE_AT_A_TIME = { running: 1, runningPerOwner: 1, waitMs: 60_000 };

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, wait: () => opened };
}

test('owners take turns, whoever asked first, and a failure frees its slot', async () => {
  const queue = createFairQueue(ONE_AT_A_TIME);
  const order: string[] = [];
  const tasks = ['a1', 'a2', 'a3', 'b1', 'b2', 'c1'].map((name) =>
    queue(name[0], async () => {
      order.push(name);
      await setImmediate();
      if (name === 'b1') throw new Error('Failed');
    }),
  );
  await Promise.allSettled(tasks);
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

test('a full lane refuses only its owner, and a full queue everybody', async () => {
  const queue = createFairQueue({ ...ONE_AT_A_TIME, waitingPerOwner: 1, waiting: 2 });
  const { open, wait } = gate();
  const admitted = [queue('a', wait), queue('a', wait)];
  await expect(queue('a', wait)).rejects.toMatchObject({ code: 'TOO_OFTEN', retryAfterSeconds: 5 });
  admitted.push(queue('b', wait));
  await expect(queue('c', wait)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  open();
  await Promise.all(admitted);
  expect(await queue('c', async () => 'ran')).toBe('ran');
});

test('a task that has waited too long never runs', async () => {
  const queue = createFairQueue({ ...ONE_AT_A_TIME, waitMs: 1 });
  const { open, wait } = gate();
  const ran: string[] = [];
  const first = queue('a', wait);
  await expect(queue('b', async () => ran.push('late'))).rejects.toThrow('UNAVAILABLE');
  open();
  await first;
  await queue('b', async () => ran.push('next'));
  expect(ran).toEqual(['next']);
});

test('tasks that never wait still let the event loop turn between them', async () => {
  const queue = createFairQueue(ONE_AT_A_TIME);
  const order: string[] = [];
  const first = queue('a', async () => {
    order.push('first');
    void setImmediate().then(() => order.push('other work'));
  });
  await Promise.all([first, queue('a', async () => order.push('second'))]);
  expect(order).toEqual(['first', 'other work', 'second']);
});
