import type { Rehearsal } from '@/core/contract/catalogue-files';
import type { Catalogue, Product } from '@/core/domain/catalogue/catalogue';
import { makeUpConsultations, rehearseOne } from '@/core/domain/proposal/rehearsal';
import { mapPaced } from '@server/platform/pace';
import type { NamedRecord } from '../entries/entries';
import { unchangedPlan, type Plan, type PlannedEntries, type Planning } from './plan';
import { nameIn, type OfferList, type Snapshot } from './snapshot';

const MAX_EXAMPLES = 10;

type Region = Snapshot['regions'][number];

const recordsOf = <Entry extends NamedRecord>(entries: PlannedEntries<Entry>): Entry[] =>
  [...entries.values()].map(({ record }) => record);

const enabledIds = (entries: PlannedEntries<NamedRecord>): number[] =>
  recordsOf(entries).flatMap(({ id, enabled }) => (enabled ? id : []));

function listed(plan: Plan, region: Region, list: OfferList): Set<number> {
  const ids = new Set(region[list]);
  for (const edit of plan.offers) {
    if (edit.regionId === region.id && edit.list === list)
      ids[edit.to ? 'add' : 'delete'](edit.productId);
  }
  return ids;
}

/** What a proposal reads of the catalogue that a plan leaves, in each region. */
function cataloguesOf(
  plan: Plan,
  snapshot: Snapshot,
  regions: (Region | undefined)[],
): Catalogue[] {
  const scores = new Map(
    [...plan.products.keys()].map((id) => [id, Object.fromEntries(snapshot.scores.get(id) ?? [])]),
  );
  for (const { productId, indicatorId, to } of plan.scores) {
    const own = scores.get(productId);
    if (own) own[indicatorId] = to;
  }
  const substances = new Map(
    recordsOf(plan.terms.substance).map(({ id, enabled, limitPercent = 0 }) => [
      id,
      { id, nameKey: '', retired: !enabled, limitPercent },
    ]),
  );
  return regions.map((region) => {
    const offered = region && listed(plan, region, 'available');
    const banned = region && listed(plan, region, 'disallowed');
    const products = recordsOf(plan.products).map(
      ({ id, enabled, kind, jarSizes, safety, usage }): Product => ({
        id,
        kind,
        jarSizes,
        safety,
        nameKey: '',
        descriptionKey: '',
        searchLinks: {},
        usage: { ...usage, precautionsKey: null },
        retired: !enabled || banned?.has(id) === true,
        inOffer: offered?.has(id) ?? true,
        scores: scores.get(id) ?? {},
      }),
    );
    const byId = new Map(products.map((product) => [product.id, product]));
    return { products: byId, indicators: new Map(), substances, illustrative: false };
  });
}

/** Runs the same made-up consultations on the catalogue before and after an import. */
export async function rehearse({ snapshot, plan, locale }: Planning): Promise<Rehearsal> {
  const regions = snapshot.regions.length > 0 ? [...snapshot.regions] : [undefined];
  const befores = cataloguesOf(unchangedPlan(snapshot), snapshot, regions);
  const afters = cataloguesOf(plan, snapshot, regions);
  const consultations = makeUpConsultations({
    regionCount: regions.length,
    indicatorIds: enabledIds(plan.indicators),
    cautionIds: enabledIds(plan.terms.caution),
  });
  const outcomes = (
    await mapPaced(consultations, (each) => {
      const [before, after] = [befores[each.region], afters[each.region]];
      return before && after ? [{ ...each, ...rehearseOne(each, { before, after }) }] : [];
    })
  ).flat();

  const namesOf = (ids: number[], entries: PlannedEntries<NamedRecord>): string[] =>
    ids
      .flatMap((id) => entries.get(id) ?? [])
      .map(({ record }) => nameIn(record, locale))
      .sort();
  const without = outcomes.filter(({ hasCream }) => !hasCream);
  // Those who lose their cream come first, and among them the simplest cases.
  const examples = without
    .toSorted(
      (one, other) =>
        Number(other.hadCream) - Number(one.hadCream) ||
        one.conditions.length +
          one.cautionIds.length -
          other.conditions.length -
          other.cautionIds.length,
    )
    .map(({ region, conditions, cautionIds, hadCream }) => ({
      region: regions[region]?.name ?? '',
      conditions: namesOf(
        conditions.map((each) => each.skinIndicatorId),
        plan.indicators,
      ),
      cautions: namesOf(cautionIds, plan.terms.caution),
      hadCream,
    }));
  const distinct = new Map(examples.map((example) => [JSON.stringify(example), example]));
  return {
    consultations: outcomes.length,
    changed: outcomes.filter(({ isChanged }) => isChanged).length,
    withoutCream: without.length,
    lostCream: without.filter(({ hadCream }) => hadCream).length,
    examples: [...distinct.values()].slice(0, MAX_EXAMPLES),
  };
}
