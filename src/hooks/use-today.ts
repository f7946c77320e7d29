import { useSyncExternalStore } from 'react';
import { dayOf } from '@/core/domain/day';
import type { Day } from '@/core/domain/jar/shelf-life';
import { now } from './device';

function everyMinute(check: () => void): () => void {
  const timer = setInterval(check, 60_000);
  return () => clearInterval(timer);
}

/** For a screen that stays open overnight. */
export const useToday = (): Day => useSyncExternalStore(everyMinute, () => dayOf(now()));
