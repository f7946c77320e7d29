import { liveQuery } from 'dexie';
import { oneAtATime } from '@/device/db/one-at-a-time';
import { reviveStores } from './device';

const RETRY_MS = 2_000;

/**
 * Runs a Dexie query now, and after each write that concerns it, until the returned function is
 * called. iOS drops the connection of an app in the background, so a failed read is repeated on a
 * new one. Only if that fails too is `onError` told, and the tries go on.
 */
export function follow<Value>(
  query: () => Promise<Value>,
  onValue: (value: Value) => void,
  onError: (error: unknown) => void = () => undefined,
): () => void {
  let subscription: { unsubscribe: () => void } | undefined;
  let isStopped = false;
  let hasFailed = false;

  async function read(): Promise<Value> {
    try {
      return await query();
    } catch (cause) {
      // Under its own name, Dexie would swallow the error of a closed connection.
      throw new Error('The device’s storage could not be read', { cause });
    }
  }

  function start(): void {
    if (isStopped) return;
    subscription = liveQuery(oneAtATime(read)).subscribe({
      next(value) {
        hasFailed = false;
        onValue(value);
      },
      error(error: unknown) {
        subscription?.unsubscribe();
        if (hasFailed) onError(error);
        setTimeout(() => void reviveStores().then(start, start), hasFailed ? RETRY_MS : 0);
        hasFailed = true;
      },
    });
  }

  start();
  return () => {
    isStopped = true;
    subscription?.unsubscribe();
  };
}
