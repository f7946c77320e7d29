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

async function readRecords(store: AccountStore, uuid: string): Promise<ClientRecords> {
  const isHers = ({ clientUuid }: { clientUuid: string | null }): boolean => clientUuid === uuid;
  const [formulas, batches, drafts] = await Promise.all([
    listFormulas(store),
    listBatches(store),
    listUnsavedDrafts(store),
  ]);
  return {
    formulas: formulas
      .filter(isHers)
      .toSorted((one, other) => Date.parse(other.createdDate) - Date.parse(one.createdDate)),
    batches: batches.filter(isHers),
    draftCount: drafts.filter(({ content }) => isHers(content)).length,
  };
}

/** What this device holds for a client. Undefined while it loads. */
export function useRecords(uuid: string): ClientRecords | undefined {
  const { store } = useAccount();
  return useLiveQuery(() => readRecords(store, uuid), [store, uuid]);
}
