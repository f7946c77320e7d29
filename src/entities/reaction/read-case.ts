import { emptyFormula, type FormulaContent } from '@/core/domain/formula/formula';
import { withCorrectedLots } from '@/core/domain/lot/lot-correction';
import { toleratedJars } from '@/core/domain/reaction/tolerated';
import { lotCorrectionType } from '@/core/records/lot-correction';
import { reactionType } from '@/core/records/reaction';
import { visitType } from '@/core/records/visit';
import type { AccountStore } from '@/device/db/account-store';
import { listBatchesOf, type SavedBatch } from '@/device/db/batches';
import { findClient, type SavedClient } from '@/device/db/clients';
import { findFormulaOfJar } from '@/device/db/formulas';
import type { SavedReaction } from '@/device/db/reactions';
import { findRecord, listRecordsNaming } from '@/device/db/read-records';

/** A reaction with all that its suspects and a new formula are drawn from. */
export interface ReactionCase {
  /** With the jar's lots as they have been corrected since. */
  reaction: SavedReaction;
  client: SavedClient;
  tolerated: SavedBatch[];
  /** The jar's formula, or an empty one if that has been deleted or is now another client's. */
  formula: FormulaContent;
}

/** Null once the reaction or its client has gone. */
export async function readCase(store: AccountStore, uuid: string): Promise<ReactionCase | null> {
  const reaction = await findRecord(store, reactionType, uuid);
  const client = reaction && (await findClient(store, reaction.clientUuid));
  if (!client) return null;
  const [jars, visits, reactions, corrections] = await Promise.all([
    listBatchesOf(store, client.uuid),
    listRecordsNaming(store, visitType, client.uuid),
    listRecordsNaming(store, reactionType, client.uuid),
    listRecordsNaming(store, lotCorrectionType, reaction.batchUuid),
  ]);
  const jar = jars.find((each) => each.uuid === reaction.batchUuid);
  return {
    reaction: { ...reaction, components: withCorrectedLots(reaction.components, corrections) },
    client,
    tolerated: toleratedJars({ jars, visits, reactions }),
    formula: (jar && (await findFormulaOfJar(store, jar))) ?? emptyFormula(),
  };
}
