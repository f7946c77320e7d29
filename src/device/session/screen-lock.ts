import type { Device } from './device';

const MINUTE_MS = 60_000;

export interface ScreenLock {
  /** Whether the account on screen was locked, or has a PIN and lay idle for too long. */
  isLocked: (uid: string) => Promise<boolean>;
  /** Starts the idle time afresh, unless it is over already. */
  noteUse: (uid: string) => Promise<void>;
  lock: () => Promise<void>;
  /** Makes an idle lock last, so that putting the clock back does not lift it. */
  lockIfIdle: (uid: string) => Promise<void>;
  /** For the account on screen, once its PIN has been checked. */
  unlock: (uid: string) => Promise<void>;
}

export function createScreenLock({ store, now }: Device): ScreenLock {
  const { settings, accounts } = store;
  // Also kept here, so that a full disk cannot lock the user away from a draft that is only on screen.
  const usedHere = new Map<string, number>();

  async function isLocked(uid: string): Promise<boolean> {
    const [wasLocked, lastUsedAt, account] = await Promise.all([
      settings.get('isLocked'),
      settings.get('lastUsedAt'),
      accounts.get(uid),
    ]);
    if (wasLocked) return true;
    if (!account?.lock) return false;
    const limit = account.lock.idleMinutes * MINUTE_MS;
    // The distance either way, or a clock that is put back would hold the screen open.
    const isRecent = (time = 0): boolean => Math.abs(now().getTime() - time) < limit;
    return !isRecent(lastUsedAt) && !isRecent(usedHere.get(uid));
  }

  function stamp(uid: string): Promise<unknown> {
    usedHere.set(uid, now().getTime());
    return settings.set('lastUsedAt', now().getTime());
  }

  return {
    isLocked,
    async noteUse(uid) {
      if (!(await isLocked(uid))) await stamp(uid);
    },
    async lock() {
      await store.write(() => settings.set('isLocked', true));
    },
    async lockIfIdle(uid) {
      if (await settings.get('isLocked')) return;
      await store.transaction('rw', store.tables, async () => {
        const isOnScreen = (await settings.get('activeUid')) === uid;
        if (isOnScreen && (await isLocked(uid))) await settings.set('isLocked', true);
      });
    },
    async unlock(uid) {
      await stamp(uid).catch(() => undefined);
      if (await settings.get('isLocked')) await store.write(() => settings.remove('isLocked'));
    },
  };
}
