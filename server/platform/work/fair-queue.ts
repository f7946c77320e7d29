import { setImmediate as nextTurn } from 'node:timers/promises';
import { ApiError } from '../http/api-error';

const RETRY_AFTER_SECONDS = 5;

export interface QueueLimits {
  /** Tasks that run at once, in all and for one owner. */
  running?: number;
  runningPerOwner: number;
  /** Past this a task is refused with 503. */
  waiting?: number;
  /** Past this a task is refused with 429. */
  waitingPerOwner?: number;
  /** A task that has not begun by then is refused with 503. */
  waitMs: number;
}

/** Runs a task when its turn comes. Never nest it: a task would wait for its own slot. */
export type FairQueue = <Result>(
  owner: number | string,
  task: () => Promise<Result>,
) => Promise<Result>;

interface Lane {
  running: number;
  /** What starts each waiting task, oldest first. */
  waiting: Set<() => void>;
}

function busy(code: 'TOO_OFTEN' | 'UNAVAILABLE'): ApiError {
  const error = new ApiError(code, { translationKey: 'ERROR_SERVER_BUSY' });
  error.retryAfterSeconds = RETRY_AFTER_SECONDS;
  return error;
}

/** A bounded queue whose owners take turns, so that one with many tasks delays another by one. */
export function createFairQueue(limits: QueueLimits): FairQueue {
  const { running = Infinity, waiting = Infinity, waitingPerOwner = Infinity } = limits;
  /** In the order of their turns. */
  const lanes = new Map<number | string, Lane>();
  const total = { running: 0, waiting: 0 };

  const hasRoom = (lane: Lane): boolean =>
    total.running < running && lane.running < limits.runningPerOwner;

  function occupy(lane: Lane, slots: 1 | -1): void {
    lane.running += slots;
    total.running += slots;
  }

  function waitForSlot(lane: Lane): Promise<void> {
    if (lane.waiting.size >= waitingPerOwner) throw busy('TOO_OFTEN');
    if (total.waiting >= waiting) throw busy('UNAVAILABLE');
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        clearTimeout(timer);
        lane.waiting.delete(start);
        total.waiting--;
      };
      const start = (): void => {
        leave();
        occupy(lane, 1);
        resolve();
      };
      const timer = setTimeout(() => {
        leave();
        reject(busy('UNAVAILABLE'));
      }, limits.waitMs);
      lane.waiting.add(start);
      total.waiting++;
    });
  }

  function startNext(): void {
    const next = [...lanes.values()].find((lane) => lane.waiting.size > 0 && hasRoom(lane));
    const [start] = next?.waiting ?? [];
    start?.();
  }

  return async (owner, task) => {
    const lane = lanes.get(owner) ?? { running: 0, waiting: new Set() };
    lanes.set(owner, lane);
    try {
      if (hasRoom(lane)) occupy(lane, 1);
      else await waitForSlot(lane);
      try {
        // SQLite answers at once, so a burst of tasks would else run before any socket is read.
        await nextTurn();
        return await task();
      } finally {
        occupy(lane, -1);
        lanes.delete(owner);
        lanes.set(owner, lane);
        startNext();
      }
    } finally {
      const isIdle = lane.running === 0 && lane.waiting.size === 0;
      if (isIdle && lanes.get(owner) === lane) lanes.delete(owner);
    }
  };
}
