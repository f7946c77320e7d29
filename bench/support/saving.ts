import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Server, User } from './servers';

/** Has a consultant save again and again, until `stop`. */
export function startSaving({ url }: Server, { token }: User) {
  const saver = new Worker(new URL('saver.js', import.meta.url), { workerData: { url, token } });
  const times: number[] = [];
  saver.on('message', (ms: number) => times.push(ms));
  const nextSave = () => once(saver, 'message');
  return {
    nextSave,
    /** Resolves with the time of each save that overlapped the work. */
    async during(work: () => Promise<unknown>) {
      const first = times.length;
      await work();
      await nextSave();
      return times.slice(first);
    },
    stop: () => saver.terminate(),
  };
}

export type Saving = ReturnType<typeof startSaving>;
