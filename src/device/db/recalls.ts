import type { Recall } from '@/core/domain/lot/recall';
import { reachOfJar, type Reach } from '@/core/domain/lot/recall-match';
import { batchType } from '@/core/records/batch';
import { recallCallType } from '@/core/records/recall-call';
import type { AccountStore } from './account-store';
import { listBatches } from './batches';
import { listClients, type SavedClient } from './clients';
import { withLotCorrections, type CorrectedBatch } from './lot-corrections';
import { findRecord, listRecords, listRecordsNaming } from './read-records';
import { deleteRecord, saveRecord } from './write-records';

/** One line of a call list: a client with each of their jars, or one jar that names nobody. */
export interface Call {
  key: string;
  client: SavedClient | undefined;
  jars: CorrectedBatch[];
  /** `HOLDS` if any of the jars does. */
  reach: Reach;
  /** A jar that turns up after the tick opens the line again. */
  isDone: boolean;
}

/** Each recall's calls, the newest jar first. A tick moves no line. */
export async function listCalls(
  store: AccountStore,
  recalls: readonly Recall[],
): Promise<{ recall: Recall; calls: Call[] }[]> {
  const batches = await withLotCorrections(store, await listBatches(store));
  const clients = new Map((await listClients(store)).map((client) => [client.uuid, client]));
  const ticks = await listRecords(store, recallCallType);
  return recalls.map((recall) => {
    const own = ticks.filter(({ recallUuid }) => recallUuid === recall.uuid);
    const ticked = new Set(own.map(({ batchUuid }) => batchUuid));
    const calls = new Map<string, Call>();
    for (const jar of batches) {
      const reach = reachOfJar(recall, jar.components);
      if (!reach) continue;
      const key = jar.clientUuid ?? jar.uuid;
      const known = calls.get(key);
      calls.set(key, {
        key,
        client: clients.get(key),
        jars: [...(known?.jars ?? []), jar],
        reach: known?.reach === 'HOLDS' ? 'HOLDS' : reach,
        isDone: (known?.isDone ?? true) && ticked.has(jar.uuid),
      });
    }
    return { recall, calls: [...calls.values()] };
  });
}

/** Ticks off the jars that the line showed, or takes back every tablet's ticks on them. */
export function tickCall(
  store: AccountStore,
  { jars }: Call,
  { recallUuid, isDone, now }: { recallUuid: string; isDone: boolean; now: string },
): Promise<void> {
  return store.write(async () => {
    for (const { uuid: batchUuid } of jars) {
      const jar = await findRecord(store, batchType, batchUuid);
      const all = await listRecordsNaming(store, recallCallType, batchUuid);
      const ticks = all.filter((tick) => tick.recallUuid === recallUuid);
      if (!isDone) {
        for (const { uuid } of ticks)
          await deleteRecord(store, recallCallType, { seen: { uuid }, now });
      } else if (jar && ticks.length === 0) {
        const content = { recallUuid, batchUuid, clientUuid: jar.clientUuid };
        await saveRecord(store, recallCallType, { content, now });
      }
    }
  });
}
