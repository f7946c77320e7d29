import { randomUUID } from 'node:crypto';
import { recallCallType } from '@/core/records/recall-call';
import type { AccountStore } from '@/device/db/account-store';
import { listBatchesOf } from '@/device/db/batches';
import { saveRecord } from '@/device/db/write-records';

/** Ticks off the client's latest jar. */
export async function recordRecallCall(store: AccountStore, clientUuid: string) {
  const [{ uuid: batchUuid }] = await listBatchesOf(store, clientUuid);
  const content = { recallUuid: randomUUID(), batchUuid, clientUuid };
  return saveRecord(store, recallCallType, { content, now: new Date().toISOString() });
}
