import { observable, type Observable } from '@/core/observable';
import { pauseAfter } from './problem';

const FIRST_RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 60_000;
const IDLE_MS = 180_000;

export interface SchedulerStatus {
  running: boolean;
  /** Runs that have failed in a row. */
  failures: number;
}

/** Decides when a task runs. It knows nothing of what the task does. */
export interface Scheduler extends Observable<SchedulerStatus> {
  /**
   * Runs the task now, or once more after the run in progress. Resolves with its success. During a
   * pause that the server asked for it resolves with false, and the task runs when that ends.
   */
  request: () => Promise<boolean>;
}

function delayAfter(failures: number): number {
  if (failures === 0) return IDLE_MS;
  const ceiling = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
  // Jitter keeps a salon's tablets from all returning in the same instant.
  return ceiling * (0.5 + Math.random() / 2);
}

export function createScheduler(task: () => Promise<void>): Scheduler {
  const status = observable<SchedulerStatus>({ running: false, failures: 0 });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let current: Promise<boolean> | undefined;
  let next: Promise<boolean> | undefined;
  let isPaused = false;

  function resume(): void {
    isPaused = false;
    void request();
  }

  async function run(): Promise<boolean> {
    clearTimeout(timer);
    status.set({ ...status.get(), running: true });
    const { failures, pauseMs } = await task().then(
      () => ({ failures: 0, pauseMs: 0 }),
      (error: unknown) => ({ failures: status.get().failures + 1, pauseMs: pauseAfter(error) }),
    );
    current = undefined;
    isPaused = pauseMs > 0;
    timer = setTimeout(resume, isPaused ? pauseMs * (1 + Math.random() / 2) : delayAfter(failures));
    status.set({ running: false, failures });
    return failures === 0;
  }

  function request(): Promise<boolean> {
    if (isPaused) return Promise.resolve(false);
    if (!current) return (current = run());
    // The run in progress may have passed the change that this request is about.
    return (next ??= current.then(() => {
      next = undefined;
      return request();
    }));
  }

  return { get: status.get, subscribe: status.subscribe, request };
}
