import { MAX_FILE_INDICATORS } from '@/core/contract/catalogue-files';
import { parseScore } from '@/core/domain/catalogue/cells';
import type { Row } from '@/core/spreadsheet/grid';
import { readCrossCells, requireProductCount } from './cross-cells';
import { refuseFile, type Place } from './findings';
import { KIND_HEADING, nameKey, PRODUCT_HEADING } from './names';
import type { Planning } from './plan';
import { createRepeatCheck, type Resolve } from './references';
import type { Heading, Table } from './table';

export const isProductHeading = (cell: string): boolean =>
  nameKey(cell) === nameKey(PRODUCT_HEADING);

const isKindHeading = ({ text }: Heading): boolean => nameKey(text) === nameKey(KIND_HEADING);

interface Resolvers {
  productId: (name: string, place: Place, row: Row) => number | undefined;
  indicatorId: Resolve;
}

/** Adds to the plan each score that differs from the stored one. */
export async function planScores(
  table: Table,
  { productId, indicatorId }: Resolvers,
  { snapshot, plan, findings }: Planning,
): Promise<void> {
  const [, ...headings] = table.headings;
  const columns = headings.filter((heading) => !isKindHeading(heading));
  const excess = columns[MAX_FILE_INDICATORS];
  if (excess) refuseFile('IMPORT_TOO_MANY_INDICATORS', excess.place, MAX_FILE_INDICATORS);
  requireProductCount(table);
  const checkRepeat = createRepeatCheck('column', findings);
  for (const { place } of headings.filter(isKindHeading)) checkRepeat(KIND_HEADING, place);

  await readCrossCells(table, {
    columns,
    columnId: indicatorId,
    productId,
    parse: parseScore,
    reject: (text, place) => findings.fail('IMPORT_BAD_SCORE', place, text),
    take(product, indicator, to) {
      const from = snapshot.scores.get(product)?.get(indicator) ?? 0;
      if (from !== to) plan.scores.push({ productId: product, indicatorId: indicator, from, to });
    },
    findings,
  });
}
