import { isDeepStrictEqual } from 'node:util';
import { MAX_JAR_SIZES, PostedJarSchema } from '@/core/contract/products';
import type { JarSize } from '@/core/domain/catalogue/catalogue';
import type { LocaleKey } from '@/core/domain/locale';
import type { Grid, Sheet } from '@/core/spreadsheet/grid';
import { paced } from '@server/platform/pace';
import type { Place } from '../findings';
import { PRODUCT_HEADING } from '../names';
import type { Planning } from '../plan';
import type { Resolve } from '../references';
import { labelled } from '../score-table';
import type { Snapshot } from '../snapshot';
import { cellOf } from '../table';
import { checked, clears } from './column';
import { JAR_COLUMNS } from './columns';
import { fillRecord, readProductRows } from './fill-record';

export const JAR_SHEET = 'Jar sizes';

/** All four columns are required, so a row replaces all of this. */
const UNREAD: JarSize = {
  baseSize: NaN,
  maxVolumeSuggestion: NaN,
  recommendedInput: NaN,
  increment: NaN,
};

export function jarSheet({ products }: Snapshot, locale: LocaleKey): Sheet {
  const jarSizes = new Map(products.map((product) => [product.id, product.jarSizes]));
  const rows = labelled(products, locale).flatMap(([id, label]) =>
    (jarSizes.get(id) ?? []).map((jar) => [label, ...JAR_COLUMNS.map(({ show }) => show(jar))]),
  );
  const headings = [PRODUCT_HEADING, ...JAR_COLUMNS.map(({ heading }) => heading)];
  return { name: JAR_SHEET, rows: [headings, ...rows] };
}

/** The rows that name a base replace all its jar sizes. A row of dashes gives it none. */
export async function planJarSheet(
  grid: Grid,
  productId: Resolve,
  planning: Planning,
): Promise<void> {
  const { plan, findings } = planning;
  const reading = readProductRows(grid, JAR_COLUMNS, planning);
  const { table, names, located } = reading;

  const listed = new Map<number, { name: string; place: Place; jarSizes: JarSize[] }>();
  for await (const row of paced(table.rows)) {
    const name = cellOf(row, names);
    const place = table.placeOf(row, names);
    const id = productId(name, place);
    const cells = [...located.values()].map((heading) => cellOf(row, heading)).filter(Boolean);
    if (id === undefined || cells.length === 0) continue;
    const base = listed.get(id) ?? { name, place, jarSizes: [] };
    listed.set(id, base);
    if (cells.every(clears)) continue;
    const jar = fillRecord(UNREAD, { row, isNew: true }, reading);
    const isStored = plan.products
      .get(id)
      ?.stored?.jarSizes.some((each) => isDeepStrictEqual(each, jar));
    const sound = checked(PostedJarSchema, jar);
    // A cell that could not be read has been reported already.
    if ('fault' in sound && !isStored && !Object.values(jar).includes(NaN))
      findings.add(sound.fault, place);
    const count = base.jarSizes.push(jar);
    if (count === MAX_JAR_SIZES + 1) findings.fail('ERROR_TOO_MANY', place, MAX_JAR_SIZES);
  }

  for (const [id, { name, place, jarSizes }] of listed) {
    const planned = plan.products.get(id);
    if (!planned || isDeepStrictEqual(jarSizes, planned.record.jarSizes)) continue;
    if (planned.record.kind === 'BASE') planned.record = { ...planned.record, jarSizes };
    else findings.fail('IMPORT_NOT_A_BASE', place, name);
  }
}
