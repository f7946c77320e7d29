import type { SyncProblem } from '@/device/db/rows';

// What a page and the service worker say to each other. They may be of different releases.

/** Answered on the message's port, with a `RefreshAnswer`. */
export const REFRESH_REFERENCE_DATA = 'REFRESH_REFERENCE_DATA';
/** True for success. The worker of release 0.2.0 names no cause, and answers false. */
export type RefreshAnswer = boolean | SyncProblem;
/** Sent when the user accepts an update. */
export const SKIP_WAITING = 'SKIP_WAITING';
export const OUTBOX_SYNC_TAG = 'outbox';
