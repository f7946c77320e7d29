import { Dexie, type DexieOptions } from 'dexie';
import { observable } from '@/core/observable';
import { isOutOfRoom, isStorageFull } from './storage-full';

/** Which IndexedDB to use, where it is not the browser's own. */
export type StorageOptions = Pick<DexieOptions, 'indexedDB' | 'IDBKeyRange'>;

/** While a tab that runs an older release keeps a store from being upgraded. */
export const isUpgradeBlocked = observable(false);

// On a loopback address Dexie would otherwise record a stack trace for each query.
Dexie.debug = false;

export class Database extends Dexie {
  private reopening: Promise<unknown> | undefined;

  constructor(name: string, storage: StorageOptions) {
    super(name, {
      ...storage,
      // "Saved" must survive a flat battery, and no screen may show a write before it commits.
      chromeTransactionDurability: 'strict',
      cache: 'disabled',
    });
    this.on('blocked', () => {
      isUpgradeBlocked.set(true);
      const unblock = (): void => isUpgradeBlocked.set(false);
      this.open().then(unblock, unblock);
    });
  }

  /** Callers share one attempt, since a second `close` would fail the first one's `open`. */
  private async reconnect(): Promise<void> {
    if (!this.reopening) {
      this.close({ disableAutoOpen: false });
      this.reopening = this.open().finally(() => (this.reopening = undefined));
    }
    await this.reopening;
  }

  /** Replaces the connection if it no longer answers, so that reads work again too. */
  async revive(): Promise<void> {
    await this.tables[0]?.count().catch(() => this.reconnect());
  }

  /**
   * Runs `work` in one transaction over all tables. iOS drops the connection of an app in the
   * background, so a failure gets one more try on a new connection.
   */
  async write<Result>(work: () => Promise<Result>): Promise<Result> {
    // Only for an async function does Dexie keep the transaction across awaits of other promises.
    const scope = async (): Promise<Result> => await work();
    const attempt = (): Promise<Result> => this.transaction('rw', this.tables, scope);
    // Inside another write, the second try is that one's to make.
    if (Dexie.currentTransaction?.db === this) return attempt();
    try {
      return await attempt();
    } catch {
      await this.reconnect();
      return attempt().catch((error: unknown) => {
        if (isStorageFull(error)) isOutOfRoom.set(true);
        throw error;
      });
    }
  }
}
