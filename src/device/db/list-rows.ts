import type { ClientDetails } from '@/core/domain/client/client';
import { detailsOf, type ClientFacts } from '@/core/domain/client/client-facts';
import { likenessOf } from '@/core/domain/client/likeness';
import { productIdsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { batchNumberOf, type BatchContent } from '@/core/domain/jar/batch';
import { foldForSearch, searchKeyOf } from '@/core/domain/search';
import type { MirrorRow } from './rows';

// The long lists read these small rows in place of whole records. They are derived from the mirror,
// and a new release reads the feed anew, so a change to them needs no upgrade.

export interface ListRow {
  type: string;
  uuid: string;
  /** The list that it stands in. */
  list: string;
  /** Its place there. */
  order: string;
}

interface Head {
  uuid: string;
  authorUid: string;
  createdDate: string;
  modifiedDate: string;
}

export interface ClientRow
  extends ListRow, Pick<ClientDetails, 'name' | 'contact' | 'phone' | 'email' | 'differentFrom'> {
  searchKey: string;
  likeness: string[];
}

export function clientRowOf(client: ClientDetails & { uuid: string }): ClientRow {
  const { uuid, name, contact, phone, email, differentFrom } = client;
  return {
    type: 'client',
    uuid,
    list: 'clients',
    order: foldForSearch(name),
    name,
    contact,
    phone,
    email,
    differentFrom,
    searchKey: searchKeyOf([name, contact, phone, email].join('\n')),
    likeness: likenessOf(client),
  };
}

export interface FormulaRow extends ListRow {
  id: number | null;
  clientUuid: string | null;
  conditionIds: number[];
  productIds: number[];
}

export const formulaListOf = (authorUid: string): string => `formulas of ${authorUid}`;

export function formulaRowOf(formula: FormulaContent & Head & { id?: number | null }): FormulaRow {
  const { uuid, id = null, authorUid, modifiedDate, clientUuid } = formula;
  return {
    type: 'formula',
    uuid,
    list: formulaListOf(authorUid),
    order: modifiedDate,
    id,
    clientUuid,
    conditionIds: formula.skinIndicatorWithPriorityDtos.map((each) => each.skinIndicatorId),
    productIds: productIdsOf(formula),
  };
}

export type JarComponent = Omit<BatchContent['components'][number], 'inci' | 'role'>;

type OnlyForPrint = 'precautions' | 'productFunction' | 'ingredients' | 'handout';
type HealthData = 'acknowledgements' | 'furtherAcknowledgements';

export interface JarRow
  extends ListRow, Omit<BatchContent, OnlyForPrint | HealthData | 'components'> {
  number: string;
  components: JarComponent[];
}

export function jarRowOf(batch: BatchContent & Head): JarRow {
  const { uuid, createdDate, formulaUuid, clientUuid, mixedOn, useBy, language } = batch;
  return {
    type: 'batch',
    uuid,
    list: 'jars',
    order: createdDate,
    number: batchNumberOf(batch),
    formulaUuid,
    clientUuid,
    mixedOn,
    useBy,
    language,
    components: batch.components.map(({ productId, name, volume, lot }) => ({
      productId,
      name,
      volume,
      lot,
    })),
  };
}

/** The mirror holds only what has passed its type's schema, which the engine's types cannot say. */
const ROW_MAKERS: Partial<Record<string, (record: never) => ListRow>> = {
  client: (card: ClientFacts & Head) => clientRowOf({ uuid: card.uuid, ...detailsOf(card) }),
  formula: formulaRowOf,
  batch: jarRowOf,
};

export const listRowsOf = (rows: MirrorRow[]): ListRow[] =>
  rows.flatMap(({ type, record }) => (record && ROW_MAKERS[type]?.(record as never)) ?? []);
