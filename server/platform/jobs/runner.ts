import type { Services } from '../services';

/** Background work. Every server runs it, so it must be safe to run concurrently. */
export interface Job {
  name: string;
  /** It also runs at the start, and when woken. */
  everyMs: number;
  /** A long job should stop early once the signal says that the server is closing. */
  run: (services: Services, closing: AbortSignal) => Promise<void>;
}

export interface JobRunner {
  start: (services: Services) => void;
  wake: (name: string) => void;
  /** Resolves once no job is running or due. */
  settled: () => Promise<void>;
  stop: () => Promise<void>;
}

export function createJobRunner(jobs: Job[]): JobRunner {
  const closing = new AbortController();
  const wakers = new Map<string, () => void>();
  const running = new Map<Job, Promise<void>>();
  const due = new Set<Job>();
  const timers: NodeJS.Timeout[] = [];

  async function runWhileDue(job: Job, services: Services): Promise<void> {
    // Lets the caller that woke the job continue first.
    await new Promise(setImmediate);
    while (due.delete(job) && !closing.signal.aborted) {
      await job.run(services, closing.signal).catch((err: unknown) => {
        services.log.error({ err, job: job.name }, 'A background job failed');
      });
    }
    running.delete(job);
  }

  async function settled(): Promise<void> {
    while (running.size > 0) await Promise.all(running.values());
  }

  return {
    start(services) {
      for (const job of jobs) {
        const wake = (): void => {
          due.add(job);
          if (!running.has(job)) running.set(job, runWhileDue(job, services));
        };
        wakers.set(job.name, wake);
        timers.push(setInterval(wake, job.everyMs));
        wake();
      }
    },
    wake: (name) => wakers.get(name)?.(),
    settled,
    stop() {
      closing.abort();
      timers.forEach(clearInterval);
      return settled();
    },
  };
}
