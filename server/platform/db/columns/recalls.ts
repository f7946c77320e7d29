import type { Generated } from 'kysely';
import type { RecallReport } from '@/core/contract/recalls';

export interface RecallTables {
  recalls: {
    id: Generated<number>;
    /** Devices know a recall by this, since ids repeat after a restore from backup. */
    uuid: string;
    productId: number;
    /** A JSON list, which is empty for the whole product. */
    lots: string;
    message: string;
    state: RecallReport['state'];
    createdAt: string;
  };
  /** The ticks of the call lists, without their clients. It follows from `records`. */
  recallCalls: { recordUuid: string; recallUuid: string; batchUuid: string };
  /** Which login's device has stored which recall. */
  recallReceipts: { loginId: string; recallId: number };
  /** Whose mail has been queued. */
  recallMails: { accountId: number; recallId: number };
}
