import type { Generated } from 'kysely';
import type { Flag, Json, Time } from './values';

export interface RecordTables {
  formulas: {
    id: Generated<number>;
    uuid: string;
    salonId: number;
    /** No reference, since a salon's records outlive their author's account. */
    authorUid: string;
    version: number;
    stamp: string;
    saveId: string | null;
    /** Null once deleted: the row stays, so that a late resend cannot bring it back. */
    content: Json | null;
    clientUuid: string | null;
    pdfId: number | null;
    /** Its latest row in `salonChanges`. */
    changeSeq: number;
    createdAt: Time;
    modifiedAt: Time;
  };
  /** An erased client has no content. */
  clients: { uuid: string; salonId: number; content: Json | null; changeSeq: number };
  batches: {
    uuid: string;
    salonId: number;
    authorUid: string;
    clientUuid: string | null;
    content: Json;
    changeSeq: number;
    createdAt: Time;
  };
  /** Which jar holds which product from which lot, after corrections. It follows from `batches`. */
  jarLots: {
    batchUuid: string;
    productId: number;
    /** From `lotKeyOf`. Empty where no lot was noted. */
    lotKey: string;
    /** As it was typed. It is a salon's free text. */
    lot: string;
    /** Tenths of a millilitre. */
    tenths: number;
    salonId: number;
    mixedOn: string;
  };
  /** The reactions that the brand may read. What a report says is read from its record. */
  reactionReports: {
    id: Generated<number>;
    reactionUuid: string;
    batchUuid: string;
    receivedOn: string;
    awaitsMail: Flag;
  };
  /** The records of every type without a table of its own, and the tombstones of batches. */
  records: {
    uuid: string;
    type: string;
    salonId: number;
    authorUid: string;
    stamp: string;
    saveId: string | null;
    /** Null once deleted. */
    content: Json | null;
    /** Whether it has a row in `attachments`. */
    isUploaded: Generated<Flag>;
    changeSeq: number;
    createdAt: Time;
    modifiedAt: Time;
  };
  /** A record's picture. It belongs to whichever salon the record does. */
  attachments: { recordUuid: string; bytes: Buffer };
  /** What each row of `records` names. */
  recordRefs: { recordUuid: string; targetUuid: string };
  /** Append-only: one row for each write to a salon's records, and one for each who joins it. */
  salonChanges: {
    salonId: number;
    seq: number;
    /** A record's type, or `join`. */
    type: string;
    uuid: string;
    stamp: string;
  };
  idempotencyKeys: {
    accountId: number;
    key: string;
    requestHash: string;
    /** What identifies the first answer. It holds no content. */
    receipt: Json;
    createdAt: Time;
  };
}
