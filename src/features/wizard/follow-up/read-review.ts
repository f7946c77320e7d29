import { lastUsed, type Review } from '@/core/domain/visit/next-formula';
import { progressAt } from '@/core/domain/visit/progress';
import { visitType } from '@/core/records/visit';
import type { AccountStore } from '@/device/db/account-store';
import { findBatch, listBatchesOf } from '@/device/db/batches';
import { findClient } from '@/device/db/clients';
import { findFormulaOfJar, listFormulasOf } from '@/device/db/formulas';
import { findRecord } from '@/device/db/read-records';
import { listVisitsOf } from '@/device/db/visits';

/** What a follow-up found, and with which cream. Undefined if either is no longer here. */
export async function readReview(
  store: AccountStore,
  visitUuid: string,
): Promise<Omit<Review, 'catalogue'> | undefined> {
  const visit = await findRecord(store, visitType, visitUuid);
  if (!visit) return undefined;
  const { clientUuid, batchUuid } = visit;
  const jar = batchUuid === null ? undefined : await findBatch(store, batchUuid);
  const formulas = await listFormulasOf(store, clientUuid);
  const earlier = formulas
    .filter(({ createdDate }) => Date.parse(createdDate) < Date.parse(visit.createdDate))
    .sort((one, other) => Date.parse(other.createdDate) - Date.parse(one.createdDate));
  const formula = jar ? await findFormulaOfJar(store, jar) : earlier[0];
  // A follow-up that names none of a formula's jars does not say how that cream was used.
  const isOtherCream = !jar && formula && (await listBatchesOf(store, formula.uuid)).length > 0;
  const regularity = isOtherCream ? null : visit.regularity;
  const last = lastUsed(visit, formula, jar);
  const progress = progressAt(visit, await listVisitsOf(store, clientUuid), jar);
  return last && { last, progress, regularity, client: await findClient(store, clientUuid) };
}
