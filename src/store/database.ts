import { Dexie, type DexieOptions } from 'dexie';

/** Which IndexedDB to use, where it is not the browser's own. */
export type StorageOptions = Pick<DexieOptions, 'indexedDB' | 'IDBKeyRange'>;

export class Database extends Dexie {
  constructor(name: string, storage: StorageOptions) {
    super(name, {
      ...storage,
      // "Saved" must survive a flat battery, and no screen may show a write before it commits.
      chromeTransactionDurability: 'strict',
      cache: 'disabled',
    });
  }

  /**
   * Runs `work` in one transaction over all tables. iOS drops the connection of an app in the
   * background, so a failure gets one more try on a new connection.
   */
  async write<Result>(work: () => Promise<Result>): Promise<Result> {
    const attempt = (): Promise<Result> => this.transaction('rw', this.tables, work);
    try {
      return await attempt();
    } catch {
      this.close({ disableAutoOpen: false });
      await this.open();
      return attempt();
    }
  }
}
