import type { AccountStore } from '@/device/db/account-store';
import { listBatches, type SavedBatch } from '@/device/db/batches';
import { listUnsavedDrafts } from '@/device/db/drafts';
import { listFormulas, type SavedFormula } from '@/device/db/formulas';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';

export interface ClientRecords {
  /** The whole salon's, the latest visit first. A later correction does not move a visit. */
  formulas: SavedFormula[];
  batches: SavedBatch[];
  draftCount: number;
}

const latestFirst = (one: SavedFormula, other: SavedFormula): number =>
  Date.parse(other.createdDate) - Date.parse(one.createdDate);

async function readRecords(store: AccountStore, uuid: string): Promise<ClientRecords> {
  const belongsToClient = ({ clientUuid }: { clientUuid: string | null }): boolean =>
    clientUuid === uuid;
  const [formulas, batches, drafts] = await Promise.all([
    listFormulas(store),
    listBatches(store),
    listUnsavedDrafts(store),
  ]);
  return {
    formulas: formulas.filter(belongsToClient).toSorted(latestFirst),
    batches: batches.filter(belongsToClient),
    draftCount: drafts.filter(({ content }) => belongsToClient(content)).length,
  };
}

/** What this device holds for a client. Undefined while it loads. */
export function useRecords(uuid: string): ClientRecords | undefined {
  const { store } = useAccount();
  return useLiveQuery(() => readRecords(store, uuid), [store, uuid]);
}

/** When each client's latest formula was made, by her uuid. */
export function useLastVisits(): ReadonlyMap<string | null, string> | undefined {
  const { store } = useAccount();
  return useLiveQuery(async () => {
    const earliestFirst = (await listFormulas(store)).toSorted(latestFirst).toReversed();
    return new Map(earliestFirst.map(({ clientUuid, createdDate }) => [clientUuid, createdDate]));
  }, [store]);
}
