import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { detailsOf } from '@/core/domain/client/client-facts';
import { contentOf, productIdsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { batchContentOf } from '@/core/domain/jar/batch';
import { referenceOf } from '@/core/domain/reference';
import { contentIn, type RecordType } from '@/core/records/define-record';
import type { AccountStore } from './account-store';
import { listBatchesOf } from './batches';
import { findClient } from './clients';
import { listUnsavedDraftsOf } from './drafts';
import { listFormulasOf } from './formulas';
import { listRecordsNaming } from './read-records';

interface Naming {
  catalogue: Catalogue;
  nameOf: (entry: { nameKey: string } | undefined) => string;
}

/** What the ids in the file stand for, so that it can be read without the app. */
function namesFor(
  ids: { products: number[]; cautions: number[] },
  formulas: FormulaContent[],
  { catalogue, nameOf }: Naming,
): object {
  const named = (used: number[], entries?: ReadonlyMap<number, { nameKey: string }>): object =>
    Object.fromEntries(used.map((id) => [id, nameOf(entries?.get(id))]));
  const conditions = formulas.flatMap((formula) => formula.skinIndicatorWithPriorityDtos);
  const warnings = formulas.flatMap((formula) => formula.acknowledgements);
  const cautions = warnings.flatMap((each) => (each.kind === 'CAUTION' ? each.cautionId : []));
  const substances = warnings.flatMap((each) =>
    each.kind === 'SUBSTANCE' ? each.substanceId : [],
  );
  return {
    products: named([...ids.products, ...formulas.flatMap(productIdsOf)], catalogue.products),
    skinIndicators: named(
      conditions.map((each) => each.skinIndicatorId),
      catalogue.indicators,
    ),
    cautions: named([...ids.cautions, ...cautions], catalogue.cautions),
    substances: named(substances, catalogue.substances),
  };
}

async function recordsOf(
  store: AccountStore,
  type: RecordType,
  clientUuid: string,
): Promise<object[]> {
  return (await listRecordsNaming(store, type, clientUuid)).map((record) => {
    const { uuid, createdDate, modifiedDate } = record;
    return { uuid, createdDate, modifiedDate, ...contentIn(type, record) };
  });
}

/** By type, the client's records that have no place of their own in the file. */
async function otherRecordsOf(store: AccountStore, clientUuid: string): Promise<object> {
  const byType: Record<string, object[]> = {};
  for (const type of store.types.filter(({ ownRoutes }) => !ownRoutes)) {
    const records = await recordsOf(store, type, clientUuid);
    if (records.length > 0) byType[type.type] = records;
  }
  return byType;
}

/** All that this device holds about a client, as JSON. Undefined if the client is not here. */
export function exportClient(
  store: AccountStore,
  uuid: string,
  naming: Naming,
  /** By the uuid of their records. */
  pictures: Record<string, string | null> = {},
): Promise<string | undefined> {
  return store.transaction('r', store.tables, async () => {
    const found = await findClient(store, uuid);
    if (!found) return undefined;
    const { createdDate, modifiedDate } = found;
    const client = { ...detailsOf(found.base), uuid: found.uuid, createdDate, modifiedDate };
    const formulas = (await listFormulasOf(store, uuid)).map((formula) => ({
      uuid: formula.uuid,
      number: formula.id,
      reference: referenceOf(formula.uuid),
      createdDate: formula.createdDate,
      modifiedDate: formula.modifiedDate,
      ...contentOf(formula),
    }));
    const drafts = (await listUnsavedDraftsOf(store, uuid)).map(({ content }) => content);
    const batches = (await listBatchesOf(store, uuid)).map((batch) => ({
      uuid: batch.uuid,
      number: batch.number,
      createdDate: batch.createdDate,
      ...batchContentOf(batch),
    }));
    const records = await otherRecordsOf(store, uuid);
    const ids = { products: client.avoidedProductIds, cautions: client.cautionIds };
    const names = namesFor(ids, [...formulas, ...drafts], naming);
    const contents = { client, formulas, drafts, batches, records, names, pictures };
    return JSON.stringify({ format: 'mixtura-client', version: 1, ...contents }, null, 2);
  });
}
