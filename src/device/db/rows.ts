import type { TokenClaims } from '@/core/contract/authorization';
import type { Batch } from '@/core/contract/batches';
import type { Client } from '@/core/contract/clients';
import type { Fault } from '@/core/contract/errors';
import type { Formula, PdfEvent } from '@/core/contract/formulas';
import type { ClientFacts } from '@/core/domain/client/client-facts';
import type { FormulaContent } from '@/core/domain/formula/formula';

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
}

/** What an edit was based on. Both are null for a formula that is new. */
export interface Base {
  /** The server's stamp. */
  stamp: string | null;
  /** An earlier outbox entry, whose acknowledgement will supply the stamp. */
  parentKey: string | null;
}
export const NO_BASE: Base = { stamp: null, parentKey: null };

/** The server's copy of a formula, as far as this device knows. */
export interface MirrorRow {
  uuid: string;
  /** Null after our own delete, until the change feed shows it. */
  formula: Formula | null;
  /** 1 once the change feed has shown this very write. A number, since booleans have no index. */
  confirmed: 0 | 1;
}

export interface ClientRow extends Pick<MirrorRow, 'uuid' | 'confirmed'> {
  client: Client;
}

export interface BatchRow extends Pick<MirrorRow, 'uuid' | 'confirmed'> {
  batch: Batch;
}

/** A client who was erased. It is unconfirmed from the server's answer until the feed agrees. */
export type ErasureRow = Pick<MirrorRow, 'uuid' | 'confirmed'>;

export type SyncState = 'synced' | 'waiting' | 'refused';

interface EntryFields {
  seq: number;
  /** The Idempotency-Key. */
  key: string;
  uuid: string;
  queuedAt: string;
}

interface RecordEntryFields extends EntryFields {
  /** Why the server refused it for good. Such an entry is parked, and not sent again. */
  refusal: Fault | null;
}

interface FormulaEntryFields extends RecordEntryFields {
  type: 'formula';
  base: Base;
}

export interface SaveEntry extends FormulaEntryFields {
  action: 'save';
  /** For a copy or a rescue, the key of the entry that first carried this save. */
  saveId?: string;
  payload: FormulaContent & { createdDate: string; modifiedDate: string };
}

export interface DeleteEntry extends FormulaEntryFields {
  action: 'delete';
}

export interface ClientSaveEntry extends RecordEntryFields {
  type: 'client';
  action: 'save';
  payload: ClientFacts;
  /** Whether it holds all of her, and not only an edit. */
  isWhole: boolean;
}

interface ErasureEntry extends RecordEntryFields {
  type: 'client';
  action: 'delete';
}

export interface BatchEntry extends RecordEntryFields {
  type: 'batch';
  action: 'save';
  payload: Omit<Batch, 'uuid' | 'authorUid'>;
}

export interface PdfEventEntry extends EntryFields {
  type: 'pdfEvent';
  event: PdfEvent['event'];
}

export type FormulaEntry = SaveEntry | DeleteEntry;
export type ClientEntry = ClientSaveEntry | ErasureEntry;
export type RecordEntry = FormulaEntry | ClientEntry | BatchEntry;
export type OutboxEntry = RecordEntry | PdfEventEntry;

type WithoutSeq<Entry> = Entry extends OutboxEntry ? Omit<Entry, 'seq'> : never;
export type UnqueuedEntry = WithoutSeq<OutboxEntry>;

/** A consultation in the wizard. */
export interface Draft {
  id: string;
  /** Raised by each write, so that two tabs cannot overwrite each other. */
  revision: number;
  uuid: string;
  base: Base;
  /** Null until the formula is first saved. */
  createdDate: string | null;
  content: FormulaContent;
  /** Where to continue. */
  stage: string | null;
  /** Whether it holds an edit that was not saved. */
  dirty: boolean;
  updatedAt: string;
}

/** Something that syncing did, which the author must be told. */
export interface Notice {
  id: number;
  kind: 'copied' | 'deleteOverruled';
  uuid: string;
  /** The formula that now holds this device's side of the conflict. */
  copyUuid: string | null;
  createdAt: string;
}

export interface FeedState {
  cursor: string | undefined;
  /** Every local record is being checked against the server's whole history. */
  comparing: boolean;
  /** Raised by each change of the mirror, so that a page fetched before it is thrown away. */
  epoch: number;
}
