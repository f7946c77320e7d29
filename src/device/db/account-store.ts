import type { EntityTable, Table } from 'dexie';
import type { EvaluationData } from '@/core/contract/evaluations';
import type { User } from '@/core/contract/user';
import type { Recall } from '@/core/domain/lot/recall';
import type { RecordType } from '@/core/records/define-record';
import { findType, RECORD_TYPES, type Registry } from '@/core/records/registry';
import { Database, type StorageOptions } from './database';
import { keyValue, type KeyValue } from './key-value';
import type { ListRow } from './list-rows';
import type {
  AttachmentRow,
  Draft,
  ErasureRow,
  FeedState,
  Login,
  MirrorRow,
  Notice,
  OutboxEntry,
  UnqueuedEntry,
} from './rows';
import { moveIntoMirror } from './upgrades';

interface AccountState {
  login: Login;
  // Not `feed`, which a tab that still runs 0.2.0 would advance past records that it keeps elsewhere.
  feedState: FeedState;
  /** The uid of the salon that the records and the outbox belong to. It outlasts a logout. */
  salon: string;
  lastSyncAt: string;
  profile: User;
  evaluationData: EvaluationData;
  /** Copied from `evaluationData`, which is too large to read at every sync. */
  openRecalls: Recall[];
  // Apart from their values, so that asking whether those changed does not load them.
  profileEtag: string | undefined;
  evaluationDataEtag: string | undefined;
  /** The ETag of the evaluation data whose photos are all here. */
  productPhotosEtag: string | undefined;
}

/** One account's tokens and records. An outbox is only ever sent with the token beside it. */
export class AccountStore extends Database {
  /** The mirror. */
  declare records: Table<MirrorRow, [type: string, uuid: string]>;
  /** Written only with the mirror, in `mirror.ts`. */
  declare listRows: Table<ListRow, [type: string, uuid: string]>;
  declare erasures: EntityTable<ErasureRow, 'uuid'>;
  declare outbox: Table<OutboxEntry, number, UnqueuedEntry>;
  declare drafts: EntityTable<Draft, 'id'>;
  declare notices: EntityTable<Notice, 'id'>;
  declare attachments: Table<AttachmentRow, string>;
  /** By uuid. Not Blobs, which Safari loses or refuses to store. */
  declare attachmentBytes: Table<ArrayBuffer, string>;
  /** By hash. */
  declare productPhotos: Table<ArrayBuffer, string>;
  readonly state: KeyValue<AccountState>;
  readonly uid: string;
  readonly types: Registry;

  constructor(uid: string, storage: StorageOptions, types: Registry = RECORD_TYPES) {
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
    this.version(2)
      .stores({
        // The days are for the list of who is due.
        records: `[type+uuid], confirmed, *refs, record.id, [type+record.modifiedDate],
          record.mixedOn, record.useBy, record.handout.reviewOn, record.reviewOn, record.laterOn`,
        listRows: '[type+uuid], [list+order], *likeness',
        attachments: 'uuid',
        attachmentBytes: '',
        productPhotos: '',
      })
      .upgrade(moveIntoMirror);
    this.state = keyValue(this.table('keyValues'));
    this.uid = uid;
    this.types = types;
  }

  /** The declaration behind a row or an entry. */
  typeOf({ type }: { type: string }): RecordType {
    const declared = findType(this.types, type);
    if (!declared) throw new Error(`No record type "${type}" is registered`);
    return declared;
  }
}
