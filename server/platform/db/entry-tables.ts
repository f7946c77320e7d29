import type { EntryTable, TermTable } from '@/core/contract/public-texts';

export interface EntryTables {
  /** What a create with an idempotency key made, and the version at which it left it. */
  keyedEntries: {
    entryTable: EntryTable | TermTable;
    key: string;
    entryId: number;
    version: number;
  };
  /** Named by the SHA-256 of their bytes, which `products.photo` holds. */
  productPhotos: { hash: string; uploadedAt: string; bytes: Buffer };
}
