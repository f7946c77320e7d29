import { createFairQueue, type FairQueue } from './fair-queue';
import type { Task, Thread } from './thread';

/** A tablet sends one entry at a time, and a page a handful of requests, so neither ever waits. */
export const REQUEST_LIMITS = { runningPerOwner: 8, waitingPerOwner: 100, waitMs: 20_000 };
export const BODY_LIMITS = { runningPerOwner: 16, waitingPerOwner: 100, waitMs: 20_000 };
/** A client's page asks for all of its pictures at once. */
export const PICTURE_LIMITS = { runningPerOwner: 4, waitingPerOwner: 200, waitMs: 120_000 };
/** Half of Node's four threads, which files and tokens need too. A whole school may sign in at once. */
export const PASSWORD_LIMITS = {
  running: 2,
  runningPerOwner: 2,
  waitingPerOwner: 250,
  waitMs: 20_000,
};
const HEAVY_LIMITS = { running: 1, runningPerOwner: 1, waiting: 50, waitMs: 120_000 };

/** How a server's time and memory are shared between accounts. Each takes the account's id first. */
export interface Shares {
  /** Every request of a signed-in caller passes through it, except a picture. */
  request: FairQueue;
  /** Bounds the bodies that are in memory. One that waits here is still unread. */
  body: FairQueue;
  /** Bounds the pictures that are on their way, in either direction. */
  picture: FairQueue;
  /** Bounds password hashing. It takes the sender's network, since a visitor has no account. */
  password: FairQueue;
  /** For paced work that holds much in memory, such as an import or a report. One runs at a time. */
  bulk: FairQueue;
  /** For work that cannot be paced, such as a PDF or a picture. The input is read at its turn. */
  offThread: <Input, Output>(
    accountId: number,
    task: Task<Input, Output>,
    readInput: () => Input | Promise<Input>,
  ) => Promise<Output>;
}

export function createShares(thread: Thread): Shares {
  const threadQueue = createFairQueue(HEAVY_LIMITS);
  return {
    request: createFairQueue(REQUEST_LIMITS),
    body: createFairQueue(BODY_LIMITS),
    picture: createFairQueue(PICTURE_LIMITS),
    password: createFairQueue(PASSWORD_LIMITS),
    bulk: createFairQueue(HEAVY_LIMITS),
    offThread: (accountId, task, readInput) =>
      threadQueue(accountId, async () => thread.run(task, await readInput())),
  };
}
