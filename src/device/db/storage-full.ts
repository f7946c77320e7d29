import { Dexie } from 'dexie';
import { observable } from '@/core/observable';

/** Dexie wraps the browser's error, and names it `inner`. */
export function isStorageFull(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  if ('name' in error && error.name === 'QuotaExceededError') return true;
  return 'inner' in error && isStorageFull(error.inner);
}

/** From a write that failed for lack of room, until any write is stored again. */
export const isOutOfRoom = observable(false);

Dexie.on('storagemutated', () => {
  if (isOutOfRoom.get()) isOutOfRoom.set(false);
});
