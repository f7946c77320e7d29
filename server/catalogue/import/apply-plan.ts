import type { EntryTable, TermTable } from '@/core/contract/public-texts';
import { inBatches } from '@server/platform/db/sql';
import type { Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion, bumpTextsVersion } from '@server/platform/db/versions';
import { paced } from '@server/platform/pace';
import type { EntryDraft, EntryRecord, NamedRecord } from '../entries/entries';
import type { ByLocale } from '../entries/entry-texts';
import { writeIndicators } from '../entries/indicators';
import { writeProducts, type ProductDraft, type ProductRecord } from '../entries/products';
import { changeListed } from '../offer/offer';
import { replaceConflicts } from '../safety/conflicts';
import { writeTerm, type TermRecord } from '../safety/terms';
import { commitScores } from './pending-scores';
import { isEdited, type OfferEdit, type Plan, type Planned, type PlannedEntries } from './plan';
import { OFFER_LISTS, OFFER_TABLES } from './snapshot';

const ENTRIES_PER_WRITE = 50;

/** Turns the id of a planned entry into its stored one. */
type StoredId = (plannedId: number) => number;
export type StoredIds = Record<EntryTable | TermTable, StoredId>;
type Draft<Entry> = Omit<Entry, 'id'> & EntryDraft;

/** A text is removed by writing it empty. */
const emptied = (texts: ByLocale = {}): ByLocale =>
  Object.fromEntries(Object.keys(texts).map((locale) => [locale, '']));

const toDraft = <Entry extends EntryRecord>({ record, stored }: Planned<Entry>): Draft<Entry> => ({
  ...record,
  id: stored?.id,
  names: { ...emptied(stored?.names), ...record.names },
  descriptions: { ...emptied(stored?.descriptions), ...record.descriptions },
});

const toWrite = <Entry extends NamedRecord>(entries: PlannedEntries<Entry>): Planned<Entry>[] =>
  [...entries.values()].filter((planned) => !planned.stored || isEdited(planned));

async function writeEntries<Entry extends EntryRecord>(
  entries: readonly Planned<Entry>[],
  write: (drafts: Draft<Entry>[]) => Promise<number[]>,
): Promise<StoredId> {
  const storedIds = new Map<number, number | undefined>();
  for await (const batch of paced(inBatches(entries, ENTRIES_PER_WRITE))) {
    const ids = await write(batch.map(toDraft));
    batch.forEach(({ record }, index) => storedIds.set(record.id, ids[index]));
  }
  return (id) => storedIds.get(id) ?? id;
}

async function writeTerms(
  tx: Tx,
  table: TermTable,
  terms: Planned<TermRecord>[],
): Promise<StoredId> {
  const storedIds = new Map<number, number>();
  for await (const { record, stored } of paced(terms)) {
    storedIds.set(record.id, await writeTerm(tx, table, { ...record, id: stored?.id }));
  }
  return (id) => storedIds.get(id) ?? id;
}

function withStoredTerms(draft: ProductDraft, termId: Record<TermTable, StoredId>): ProductDraft {
  const cautionIds = draft.safety.cautionIds.map(termId.caution);
  const strengths = draft.safety.strengths.map((row) => ({
    ...row,
    substanceId: termId.substance(row.substanceId),
  }));
  return { ...draft, safety: { ...draft.safety, cautionIds, strengths } };
}

async function writeConflicts(
  tx: Tx,
  products: Planned<ProductRecord>[],
  productId: StoredId,
): Promise<void> {
  for await (const { record, stored } of paced(products)) {
    const { conflictIds } = record.safety;
    if (conflictIds.join() === (stored?.safety.conflictIds ?? []).join()) continue;
    await replaceConflicts(tx, productId(record.id), conflictIds.map(productId));
  }
}

async function writeOffers(tx: Tx, offers: OfferEdit[], productId: StoredId): Promise<void> {
  for await (const regionId of paced(new Set(offers.map((edit) => edit.regionId)))) {
    for (const list of OFFER_LISTS) {
      const edits = offers.filter((edit) => edit.regionId === regionId && edit.list === list);
      const idsFor = (to: boolean): number[] =>
        edits.filter((edit) => edit.to === to).map((edit) => productId(edit.productId));
      await changeListed(tx, OFFER_TABLES[list], {
        regionId,
        add: idsFor(true),
        remove: idsFor(false),
      });
    }
  }
}

/** `isWhole` is false where scores are left pending. */
export async function applyPlan(
  tx: Tx,
  plan: Plan,
  now: Date,
): Promise<{ ids: StoredIds; isWhole: boolean }> {
  const [products, indicators] = [toWrite(plan.products), toWrite(plan.indicators)];
  const [cautions, substances] = [toWrite(plan.terms.caution), toWrite(plan.terms.substance)];
  const termId = {
    caution: await writeTerms(tx, 'caution', cautions),
    substance: await writeTerms(tx, 'substance', substances),
  };
  const productId = await writeEntries(products, (drafts) =>
    writeProducts(
      tx,
      drafts.map((draft) => withStoredTerms(draft, termId)),
    ),
  );
  await writeConflicts(tx, products, productId);
  const indicatorId = await writeEntries(indicators, (drafts) => writeIndicators(tx, drafts));
  const isWhole = await commitScores(tx, plan.scores, (edit) => ({
    productId: productId(edit.productId),
    indicatorId: indicatorId(edit.indicatorId),
    score: edit.to,
  }));
  await writeOffers(tx, plan.offers, productId);

  if (isWhole) await bumpCatalogueVersion(tx, now);
  const named = [products, indicators, cautions, substances];
  if (named.some(({ length }) => length > 0)) await bumpTextsVersion(tx, now);
  return { ids: { ...termId, product: productId, indicator: indicatorId }, isWhole };
}
