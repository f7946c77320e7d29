// A browser that is short of space may evict unsent work, unless it has agreed to keep it.

/** Absent over plain HTTP, and in some builds of WebKit. */
const manager = 'storage' in navigator ? navigator.storage : undefined;

export const canAskForPersistence = manager !== undefined;

export const isStoragePersistent = async (): Promise<boolean> =>
  (await manager?.persisted().catch(() => false)) ?? false;

/** Resolves with the browser's answer. */
export const askForPersistence = async (): Promise<boolean> =>
  (await manager?.persist().catch(() => false)) ?? false;
