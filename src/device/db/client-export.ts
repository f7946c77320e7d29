import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { contentOf, productIdsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { referenceOf } from '@/core/domain/reference';
import type { AccountStore } from './account-store';
import { listBatches } from './batches';
import { findClient } from './clients';
import { listUnsavedDrafts } from './drafts';
import { listFormulas } from './formulas';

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

/** All that this device holds about a client, as JSON. Undefined if she is not here. */
export function exportClient(
  store: AccountStore,
  uuid: string,
  naming: Naming,
): Promise<string | undefined> {
  const belongsToClient = ({ clientUuid }: { clientUuid: string | null }): boolean =>
    clientUuid === uuid;
  return store.transaction('r', store.tables, async () => {
    const found = await findClient(store, uuid);
    if (!found) return undefined;
    const { state: _state, refusal: _refusal, base: _base, ...client } = found;
    const formulas = (await listFormulas(store)).filter(belongsToClient).map((formula) => ({
      uuid: formula.uuid,
      number: formula.id,
      reference: referenceOf(formula.uuid),
      createdDate: formula.createdDate,
      modifiedDate: formula.modifiedDate,
      ...contentOf(formula),
    }));
    const drafts = (await listUnsavedDrafts(store))
      .map(({ content }) => content)
      .filter(belongsToClient);
    const batches = (await listBatches(store))
      .filter(belongsToClient)
      .map(({ state: _sent, refusal: _fault, authorUid: _author, ...batch }) => batch);
    const ids = { products: client.avoidedProductIds, cautions: client.cautionIds };
    const names = namesFor(ids, [...formulas, ...drafts], naming);
    const file = { format: 'mixtura-client', version: 1, client, formulas, drafts, batches, names };
    return JSON.stringify(file, null, 2);
  });
}
