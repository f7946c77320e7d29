import type { EntityTable, Table } from 'dexie';
import type { EvaluationData } from '@/core/contract/evaluations';
import type { User } from '@/core/contract/user';
import { Database, type StorageOptions } from './database';
import { keyValue, type KeyValue } from './key-value';
import type {
  BatchRow,
  ClientRow,
  Draft,
  ErasureRow,
  FeedState,
  Login,
  MirrorRow,
  Notice,
  OutboxEntry,
  UnqueuedEntry,
} from './rows';

interface AccountState {
  login: Login;
  feed: FeedState;
  /** The uid of the salon that the records and the outbox belong to. It outlasts a logout. */
  salon: string;
  lastSyncAt: string;
  profile: User;
  evaluationData: EvaluationData;
  // Apart from their values, so that asking whether those changed does not load them.
  profileEtag: string | undefined;
  evaluationDataEtag: string | undefined;
}

/** One account's tokens and records. An outbox is only ever sent with the token beside it. */
export class AccountStore extends Database {
  declare formulas: EntityTable<MirrorRow, 'uuid'>;
  declare clients: EntityTable<ClientRow, 'uuid'>;
  declare batches: EntityTable<BatchRow, 'uuid'>;
  declare erasures: EntityTable<ErasureRow, 'uuid'>;
  declare outbox: Table<OutboxEntry, number, UnqueuedEntry>;
  declare drafts: EntityTable<Draft, 'id'>;
  declare notices: EntityTable<Notice, 'id'>;
  readonly state: KeyValue<AccountState>;
  readonly uid: string;

  constructor(uid: string, storage: StorageOptions) {
    super(`mixtura-account-${uid}`, storage);
    // A released version is never edited: add the next one, with an upgrade if it needs one.
    this.version(1).stores({
      formulas: 'uuid, confirmed, formula.id, formula.clientUuid',
      clients: 'uuid, confirmed',
      batches: 'uuid, confirmed, batch.clientUuid',
      erasures: 'uuid, confirmed',
      outbox: '++seq, &key, uuid, type, base.parentKey',
      drafts: 'id, updatedAt, base.parentKey',
      notices: '++id',
      keyValues: '',
    });
    this.state = keyValue(this.table('keyValues'));
    this.uid = uid;
  }
}
