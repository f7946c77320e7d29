import { useLiveQuery } from 'dexie-react-hooks';
import { useAccount } from '@/state/account';
import type { AccountStore } from '@/store/account-store';
import { listBatches, type SavedBatch } from '@/store/batches';
import { listUnsavedDrafts } from '@/store/drafts';
import { listFormulas, type SavedFormula } from '@/store/formulas';

export interface ClientRecords {
  /** The whole salon's, the latest visit first. A later correction does not move a visit. */
  formulas: SavedFormula[];
  batches: SavedBatch[];
  draftCount: number;
}

const latestFirst = (one: SavedFormula, other: SavedFormula): number =>
  Date.parse(other.createdDate) - Date.parse(one.createdDate);

async function readRecords(store: AccountStore, uuid: string): Promise<ClientRecords> {
  const isHers = ({ clientUuid }: { clientUuid: string | null }): boolean => clientUuid === uuid;
  const [formulas, batches, drafts] = await Promise.all([
    listFormulas(store),
    listBatches(store),
    listUnsavedDrafts(store),
  ]);
  return {
    formulas: formulas.filter(isHers).toSorted(latestFirst),
    batches: batches.filter(isHers),
    draftCount: drafts.filter(({ content }) => isHers(content)).length,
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
