import { isRefusal, NoNetworkError, UnreadableReplyError } from '@/device/api/errors';
import type { SyncProblem } from '@/device/db/rows';
import { isStorageFull } from '@/device/db/storage-full';

/** A Wi-Fi login page answers with other statuses than these, which come from the server's proxy. */
const isFromProxy = (status = 0): boolean => status === 413 || (status >= 500 && status !== 511);

export function problemOf(error: unknown): SyncProblem {
  if (error instanceof UnreadableReplyError) return 'updateNeeded';
  if (error instanceof NoNetworkError)
    return isFromProxy(error.status) ? 'serverFault' : 'noNetwork';
  if (isRefusal(error, 'UNAUTHENTICATED') || isRefusal(error, 'PASSWORD_CHANGE_REQUIRED')) {
    return 'signInNeeded';
  }
  if (isRefusal(error)) return 'serverFault';
  return isStorageFull(error) ? 'storageFull' : 'deviceFault';
}

/** Whether the next entry would fare no better: the login has ended, or the server asks for a pause. */
export const stopsAllEntries = (error: unknown): boolean =>
  isRefusal(error) ? error.status !== 500 : !(error instanceof NoNetworkError);

/** No header keeps a consultant's work waiting for longer. */
const LONGEST_PAUSE_MS = 300_000;

/** The pause that the server asked for with its refusal, in milliseconds. */
export const pauseAfter = (error: unknown): number =>
  isRefusal(error) ? Math.min(error.retryAfterMs, LONGEST_PAUSE_MS) : 0;
