import type { TokenClaims } from '@/core/contract/authorization';
import type { Fault } from '@/core/contract/errors';
import type { PdfEvent } from '@/core/contract/formulas';
import type { Consultation } from '@/core/domain/formula/consultation';
import type { Fields, SyncedRecord } from '@/core/records/define-record';
import type { UnknownParts } from '@/core/records/unknown-parts';

// The rows of an account's store. Devices hold them as written, so a change needs an upgrade.

export interface Login {
  token: string;
  refreshToken: string;
  claims: TokenClaims;
  /** When the token came, by this device's clock. */
  receivedAt: number;
  offlineDays: number;
  /** The server refused the refresh token. */
  ended: boolean;
  /** It did so because an administrator deleted the account. */
  isDeleted?: true;
}

/** What an edit was based on. Both are null for a record that is new. */
export interface Base {
  /** The server's stamp. */
  stamp: string | null;
  /** An earlier outbox entry, whose acknowledgement will supply the stamp. */
  parentKey: string | null;
}
export const NO_BASE: Base = { stamp: null, parentKey: null };

/** The server's copy of a record, as far as this device knows. */
export interface MirrorRow {
  type: string;
  uuid: string;
  /** Null after this device's own delete, until the change feed shows it. */
  record: SyncedRecord | null;
  /** The uuids that the record names, for the index. */
  refs: string[];
  unknown?: UnknownParts;
  /** The server holds a later version, which this release cannot read. */
  isOutdated?: true;
  /** 1 once the change feed has shown this very write. A number, since booleans have no index. */
  confirmed: 0 | 1;
}

/** An erased client. The row is unconfirmed from the server's answer until the feed agrees. */
export type ErasureRow = Pick<MirrorRow, 'uuid' | 'confirmed'>;

export type SyncState = 'synced' | 'waiting' | 'refused';

/** Why syncing fails, in the terms of what a user can do about it. */
export type SyncProblem =
  'noNetwork' | 'serverFault' | 'storageFull' | 'deviceFault' | 'signInNeeded' | 'updateNeeded';

interface EntryFields {
  seq: number;
  /** The Idempotency-Key. */
  key: string;
  uuid: string;
  queuedAt: string;
}

interface RecordEntryFields extends EntryFields {
  type: string;
  /** Only for a type that copies on a conflict. */
  base?: Base;
  /** Why the server refused it for good. Such an entry is parked, and not sent again. */
  refusal: Fault | null;
  /** How often it failed while the feed could be read, and why it last did. */
  failures?: { count: number; problem: SyncProblem };
}

export interface SaveEntry extends RecordEntryFields {
  action: 'save';
  /** The content, with `createdDate` and `modifiedDate` where the type's route takes them. */
  payload: Fields;
  unknown?: UnknownParts;
  /** For a copy or a rescue, the key of the entry that first carried this save. */
  saveId?: string;
  /** False for an edit that holds only some of a record's facts. */
  isWhole?: boolean;
  /** For an imported entry, the references whose waiting edits on this tablet its author never saw. */
  pinnedRefs?: string[];
}

interface DeleteEntry extends RecordEntryFields {
  action: 'delete';
}

/** A line for the audit log. It is no record, and nothing waits for it. */
interface PdfEventEntry extends EntryFields {
  type: 'pdfEvent';
  event: PdfEvent['event'];
}

export type RecordEntry = SaveEntry | DeleteEntry;
export type OutboxEntry = RecordEntry | PdfEventEntry;

/** `Omit` for each kind of entry, since on their union it would keep only the shared fields. */
export type Without<Entry, Field extends string> = Entry extends unknown
  ? Omit<Entry, Field>
  : never;
export type UnqueuedEntry = Without<OutboxEntry, 'seq'>;

/** A picture that this device holds. Its bytes have a table of their own, so lists do not load them. */
export interface AttachmentRow extends Pick<RecordEntryFields, 'refusal' | 'failures'> {
  /** These two are its record's. */
  type: string;
  uuid: string;
  size: number;
  /** When it was taken, or last looked at once the server had it. */
  usedAt: string;
}

/** A consultation in the wizard. */
export interface Draft extends Consultation {
  id: string;
  /** Raised by each write, so that two tabs cannot overwrite each other. */
  revision: number;
  uuid: string;
  base: Base;
  /** Null until the formula is first saved. */
  createdDate: string | null;
  /** Whether its author began it from nothing, and not from a formula of the salon. */
  isFromScratch?: boolean;
  /** The follow-up at which it began. */
  followUpUuid?: string;
  /** Whether it holds an edit that was not saved. */
  dirty: boolean;
  /** While it is dirty, a hash of what it held before, to tell when all edits have been undone. */
  cleanDigest?: string;
  updatedAt: string;
}

/** Something that syncing did, which the author must be told. */
export interface Notice {
  id: number;
  kind: 'copied' | 'deleteOverruled';
  uuid: string;
  /** The record that now holds this device's side of the conflict. */
  copyUuid: string | null;
  createdAt: string;
}

export interface FeedState {
  cursor: string | undefined;
  /** The whole feed is being read again, and every mirror row checked against it. */
  isResyncing: boolean;
  /** The release and the types that have read the feed. Another release reads it from the start. */
  readBy: string;
  /** That release met a record, or a part of one, that it does not understand. */
  hasMetUnknown: boolean;
  /** Raised by each change of the mirror, so that a page fetched before it is thrown away. */
  epoch: number;
}
