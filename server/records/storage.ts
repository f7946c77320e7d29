import type { Fields } from '@/core/records/define-record';
import type { Db } from '@server/platform/db/tables';
import type { SalonWrite } from './feed/salon-write';

export interface StoredRecord {
  uuid: string;
  salonId: number;
  /** The place of its latest write in the salon's feed. */
  changeSeq: number;
  /** Undefined for a deleted record. It throws if the stored content is damaged. */
  toRecord: () => Fields | undefined;
}

/** Where a type's records are kept. */
export interface Storage {
  read: (db: Db, uuids: string[]) => Promise<StoredRecord[]>;
  /** Deletes the salon's records that name a client, each at a place of its own in the feed. */
  eraseWithClient: (write: SalonWrite, clientUuid: string) => Promise<void>;
}
