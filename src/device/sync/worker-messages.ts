// What a page and the service worker say to each other. They may be of different releases.

/** Answered on the message's port, with whether the refresh succeeded. */
export const REFRESH_REFERENCE_DATA = 'REFRESH_REFERENCE_DATA';
/** Sent by workbox-window when the user accepts an update. */
export const SKIP_WAITING = 'SKIP_WAITING';
export const OUTBOX_SYNC_TAG = 'outbox';
