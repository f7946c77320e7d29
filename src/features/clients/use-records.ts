import { formulaType } from '@/core/records/formula';
import { patchTestType, reactionType } from '@/core/records/reaction';
import type { AccountStore } from '@/device/db/account-store';
import { listBatchesOf, type SavedBatch } from '@/device/db/batches';
import { consentsOf, type ClientConsents } from '@/device/db/consents';
import { listUnsavedDraftsOf } from '@/device/db/drafts';
import { findFormulaOfJar, listFormulasOf, type SavedFormula } from '@/device/db/formulas';
import { withLotCorrections } from '@/device/db/lot-corrections';
import { listPhotosOf, type SavedPhoto } from '@/device/db/photos';
import type { SavedPatchTest, SavedReaction } from '@/device/db/reactions';
import { listRecordsNaming } from '@/device/db/read-records';
import { listVisitsOf, type SavedVisit } from '@/device/db/visits';
import { readCopies, type Copies } from '@/entities/formula/copies';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';

export interface ClientRecords {
  /** By any colleague, the latest visit first. A later correction does not move a visit. */
  formulas: SavedFormula[];
  /** Those without a client, whose jars were given to this one. */
  walkInFormulas: SavedFormula[];
  /** The originals of unsettled conflict copies, by the copy's uuid. */
  originals: Copies['unsettled'];
  /** With their lots as they have been corrected since. */
  batches: SavedBatch[];
  /** Jars of the client's formulas that were mixed without a client. */
  unclaimedBatches: SavedBatch[];
  visits: SavedVisit[];
  photos: SavedPhoto[];
  reactions: SavedReaction[];
  patchTests: SavedPatchTest[];
  choices: ClientConsents['choices'];
  draftCount: number;
}

const latestFirst = (one: { createdDate: string }, other: { createdDate: string }): number =>
  Date.parse(other.createdDate) - Date.parse(one.createdDate);

async function readRecords(store: AccountStore, uuid: string): Promise<ClientRecords> {
  const [formulas, batches, drafts, copies] = await Promise.all([
    listFormulasOf(store, uuid),
    listBatchesOf(store, uuid),
    listUnsavedDraftsOf(store, uuid),
    readCopies(store),
  ]);
  const ofFormulas = await Promise.all(formulas.map((each) => listBatchesOf(store, each.uuid)));
  const unclaimed = ofFormulas.flat().filter(({ clientUuid }) => clientUuid === null);
  const given = batches.filter((jar) => !formulas.some((each) => each.uuid === jar.formulaUuid));
  const ofGiven = await Promise.all(given.map((jar) => findFormulaOfJar(store, jar)));
  return {
    formulas: formulas.toSorted(latestFirst),
    walkInFormulas: ofGiven.filter((formula) => formula !== undefined),
    originals: copies.unsettled,
    batches: await withLotCorrections(store, batches),
    unclaimedBatches: await withLotCorrections(store, unclaimed),
    visits: await listVisitsOf(store, uuid),
    photos: await listPhotosOf(store, uuid),
    reactions: await listRecordsNaming(store, reactionType, uuid),
    patchTests: await listRecordsNaming(store, patchTestType, uuid),
    choices: (await consentsOf(store, uuid)).choices,
    draftCount: drafts.length,
  };
}

/** What this device holds for a client. Undefined while it loads. */
export function useRecords(uuid: string): ClientRecords | undefined {
  const { store } = useAccount();
  return useLiveQuery(() => readRecords(store, uuid), [store, uuid]);
}

/** When the client's latest formula was made. */
export function useLastVisit(uuid: string): string | undefined {
  const { store } = useAccount();
  return useLiveQuery(async () => {
    const formulas = await listRecordsNaming(store, formulaType, uuid);
    return formulas.toSorted(latestFirst)[0]?.createdDate;
  }, [store, uuid]);
}
