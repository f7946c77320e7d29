import type { Meaning } from '@/core/contract/column-meanings';
import type { TermTable } from '@/core/contract/public-texts';
import type { ScoreEdit } from '@/core/contract/scores';
import type { SafetyData } from '@/core/domain/catalogue/safety-data';
import type { LocaleKey } from '@/core/domain/locale';
import type { EntryRecord, NamedRecord } from '../entries/entries';
import type { IndicatorRecord } from '../entries/indicators';
import type { ProductRecord } from '../entries/products';
import { NOT_FOR_SALE } from '../entries/selling-data';
import { NOT_FILLED_IN } from '../safety/product-data';
import type { TermRecord } from '../safety/terms';
import type { Findings, Place } from './findings';
import type { Named } from './names';
import { nameIn, type OfferList, type Snapshot } from './snapshot';

/** An entry as the import leaves it. A new one has nothing stored, and a negative id until it has. */
export interface Planned<Entry extends NamedRecord> {
  record: Entry;
  stored?: Entry;
  /** Of the row that names it. */
  place?: Place;
  /** A starter entry that a row has matched by its name alone. */
  isNamesake?: boolean;
  /** The new entry that takes this starter entry's place. */
  replacedBy?: number;
}
export type PlannedEntries<Entry extends NamedRecord> = Map<number, Planned<Entry>>;

export interface OfferEdit {
  list: OfferList;
  productId: number;
  regionId: number;
  to: boolean;
}

/** The whole catalogue after an import, and the scores and offers that differ from before. */
export interface Plan {
  products: PlannedEntries<ProductRecord>;
  indicators: PlannedEntries<IndicatorRecord>;
  terms: Record<TermTable, PlannedEntries<TermRecord>>;
  scores: ScoreEdit[];
  offers: OfferEdit[];
}

export interface Planning {
  snapshot: Snapshot;
  plan: Plan;
  findings: Findings;
  /** The language of the file's names. */
  locale: LocaleKey;
  /** By each heading of a list, its meaning where the administrator has corrected the guess. */
  corrections?: Map<string, Meaning | undefined>;
}

const NEW_ENTRY: EntryRecord = {
  id: 0,
  version: 0,
  enabled: true,
  origin: 'OWN',
  names: {},
  descriptions: {},
  searchLinks: {},
};
export const NEW_PRODUCT: ProductRecord = {
  ...NEW_ENTRY,
  ...NOT_FILLED_IN,
  ...NOT_FOR_SALE,
  kind: 'ACTIVE',
  jarSizes: [],
};
export const NEW_INDICATOR: IndicatorRecord = { ...NEW_ENTRY, category: 'CONDITION' };

export function unchangedPlan({ products, indicators, terms }: Snapshot): Plan {
  const unchanged = <Entry extends NamedRecord>(records: readonly Entry[]): PlannedEntries<Entry> =>
    new Map(records.map((record) => [record.id, { record, stored: record }]));
  return {
    products: unchanged(products),
    indicators: unchanged(indicators),
    terms: { caution: unchanged(terms.caution), substance: unchanged(terms.substance) },
    scores: [],
    offers: [],
  };
}

export function addEntry<Entry extends NamedRecord>(
  entries: PlannedEntries<Entry>,
  fields: Entry,
): Planned<Entry> {
  const planned = { record: { ...fields, id: -(entries.size + 1) } };
  entries.set(planned.record.id, planned);
  return planned;
}

/** A record is replaced, never changed in place, so identity tells an edit. */
export const isEdited = <Entry extends NamedRecord>({ record, stored }: Planned<Entry>): boolean =>
  stored !== undefined && record !== stored;

/** `edit` returns the very same data where it changes nothing. */
export function editSafety(plan: Plan, id: number, edit: (safety: SafetyData) => SafetyData): void {
  const planned = plan.products.get(id);
  if (!planned) return;
  const safety = edit(planned.record.safety);
  if (safety !== planned.record.safety) planned.record = { ...planned.record, safety };
}

export const namedIn = (entry: NamedRecord, locale: LocaleKey): Named => ({
  id: entry.id,
  names: [nameIn(entry, locale)],
  enabled: entry.enabled,
});
