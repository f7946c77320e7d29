import { dayOf } from '@/core/domain/day';
import type { BatchInput } from '@/core/domain/jar/batch';
import type { Day } from '@/core/domain/jar/shelf-life';
import type { Bill } from '@/core/domain/price/sale';
import { saleType } from '@/core/records/prices';
import type { AccountStore } from '@/device/db/account-store';
import { recordBatch, type SavedBatch } from '@/device/db/batches';
import { BENCH_PREFIX } from '@/device/db/forget';
import { keyValue, type KeyValue } from '@/device/db/key-value';
import { saveRecord } from '@/device/db/write-records';

/** How far a jar has come. It says nothing about a client, so an erasure need not find it. */
export interface Progress {
  jarBaseSize?: number;
  /** The keys of the steps that are done. */
  ticks: string[];
  /** The day of the first tick, or before that of the latest edit. */
  begunOn?: Day;
  /** As typed, by product id. Where there is none, the lot is that of the shelf's open bottle. */
  lots: Record<number, string>;
  /** The shelf's lots as they were at each tick: a bottle that is opened later is not in this jar. */
  tickedLots?: Record<number, string>;
  /** The formula's other products that the client buys with the jar. */
  soldIds?: number[];
  /** How often the consultant has started again. The lot fields empty when it changes. */
  attempt?: number;
  /** In place of the usual day of the review. */
  reviewOn?: Day;
  /** The entries of the browser's history, in any tab, that show this bench. */
  openedIn?: string[];
}

/** A key that ends in a uuid moves along when this device's version becomes a conflict copy. */
const keyOf = (formulaUuid: string): string => BENCH_PREFIX + formulaUuid;

const benchOf = (store: AccountStore): KeyValue<Record<string, Progress>> =>
  keyValue(store.state.table);

export async function readProgress(store: AccountStore, formulaUuid: string): Promise<Progress> {
  return (await benchOf(store).get(keyOf(formulaUuid))) ?? { ticks: [], lots: {} };
}

/** The uuid of the formula whose bench was opened in an entry of the history, wherever it is now. */
export async function findFormulaOpenedIn(
  store: AccountStore,
  historyKey: string,
): Promise<string | undefined> {
  const [key] = await store.state.table
    .where(':id')
    .startsWith(BENCH_PREFIX)
    .filter((progress) => (progress as Progress).openedIn?.includes(historyKey) ?? false)
    .primaryKeys();
  return key?.slice(BENCH_PREFIX.length);
}

/** A jar that is finished on a later day has been keeping since its first tick. */
export const mixingDayOf = ({ ticks, begunOn }: Progress, today: Day): Day =>
  ticks.length > 0 && begunOn && begunOn < today ? begunOn : today;

export type ProgressEdit = (progress: Progress) => Partial<Progress>;

export function editProgress(
  store: AccountStore,
  formulaUuid: string,
  edit: ProgressEdit,
): Promise<void> {
  return store.write(async () => {
    const progress = await readProgress(store, formulaUuid);
    await benchOf(store).set(keyOf(formulaUuid), { ...progress, ...edit(progress) });
  });
}

/** Notes where a bench is open, unless a reload has found it there already. */
export function openBench(
  store: AccountStore,
  formulaUuid: string,
  historyKey: string,
): Promise<void> {
  return store.write(async () => {
    if (await findFormulaOpenedIn(store, historyKey)) return;
    await editProgress(store, formulaUuid, ({ openedIn = [] }) => ({
      openedIn: [...openedIn, historyKey],
    }));
  });
}

/**
 * Records the batch with its price, and clears its checklist in one transaction, so a second tap or a second tab
 * finds nothing to finish. Resolves with undefined then, and if the client has been erased.
 */
export function finishMixing(
  store: AccountStore,
  batch: BatchInput,
  now: string,
  bill?: Bill,
): Promise<SavedBatch | undefined> {
  return store.write(async () => {
    const { ticks } = await readProgress(store, batch.formulaUuid);
    if (ticks.length !== batch.components.length) return undefined;
    await benchOf(store).remove(keyOf(batch.formulaUuid));
    const jar = await recordBatch(store, batch, now);
    if (jar && bill) {
      const content = { ...bill, batchUuid: jar.uuid, soldOn: dayOf(now) };
      await saveRecord(store, saleType, { content, now });
    }
    return jar;
  });
}
