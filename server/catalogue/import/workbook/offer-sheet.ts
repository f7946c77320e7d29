import type { LocaleKey } from '@/core/domain/locale';
import type { Grid, Sheet } from '@/core/spreadsheet/grid';
import { mapPaced } from '@server/platform/pace';
import { readCrossCells, requireProductCount } from '../cross-cells';
import { indexNames, labelsOf, PRODUCT_HEADING, type Named } from '../names';
import type { Planning } from '../plan';
import { isProductHeading } from '../plan-scores';
import { createResolver, type Resolve } from '../references';
import { labelled } from '../score-table';
import type { OfferList, Snapshot } from '../snapshot';
import { readTable } from '../table';
import { YES_OR_NO, yesOrNo } from '../words';

export const OFFER_SHEETS = { available: 'Available', disallowed: 'Disallowed' };

const namedRegions = ({ regions }: Snapshot): Named[] =>
  regions.map(({ id, name }) => ({ id, names: [name], enabled: true }));

export async function offerSheet(
  snapshot: Snapshot,
  { list, locale }: { list: OfferList; locale: LocaleKey },
): Promise<Sheet> {
  const regions = labelsOf(namedRegions(snapshot));
  const rows = await mapPaced(labelled(snapshot.products, locale), ([id, label]) => [
    label,
    ...snapshot.regions.map((region) => yesOrNo(region[list].has(id))),
  ]);
  return { name: OFFER_SHEETS[list], rows: [[PRODUCT_HEADING, ...regions.values()], ...rows] };
}

export async function planOfferSheet(
  grid: Grid,
  { list, productId }: { list: OfferList; productId: Resolve },
  { snapshot, plan, findings }: Planning,
): Promise<void> {
  const table = readTable(grid, { isKnown: isProductHeading, findings });
  requireProductCount(table);
  const listed = new Map(snapshot.regions.map((region) => [region.id, region[list]]));
  const indexes = [indexNames(namedRegions(snapshot))];

  await readCrossCells(table, {
    columns: table.headings.slice(1),
    columnId: createResolver({ indexes, ifUnknown: 'IMPORT_UNKNOWN_REGION', findings }),
    productId,
    parse: YES_OR_NO.parse,
    reject: (_, place) => findings.fail('IMPORT_BAD_CHOICE', place, YES_OR_NO.listed),
    take(id, regionId, to) {
      if (listed.get(regionId)?.has(id) !== to)
        plan.offers.push({ list, productId: id, regionId, to });
    },
    findings,
  });
}
