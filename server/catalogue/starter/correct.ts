import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { Row, Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion, bumpTextsVersion } from '@server/platform/db/versions';
import { readLanguages } from '@server/platform/i18n/languages';
import {
  safetyColumns,
  safetyReader,
  writePrecautions,
  type ProductSafety,
} from '../safety/product-data';
import { joinSentences, SAFETY } from './seed-safety';
import { starterPrecautions, starterUsage } from './usage';

/** Cautions, strengths and conflicts name rows that administrators may have changed, so they stay. */
function corrected(
  stored: ProductSafety,
  slug: string,
  languages: readonly string[],
): ProductSafety {
  const shipped = Object.entries(joinSentences(starterPrecautions(slug)));
  return {
    safety: { ...stored.safety, maxSharePercent: SAFETY[slug]?.maxSharePercent ?? null },
    usage: starterUsage(slug),
    precautions: {
      ...stored.precautions,
      ...Object.fromEntries(shipped.filter(([locale]) => languages.includes(locale))),
    },
  };
}

/** An edit of a product, or of one of its texts, takes its slug away. */
const readUnedited = (tx: Tx): Promise<Row<'products'>[]> =>
  tx.selectFrom('products').selectAll().where('starterSlug', 'in', Object.keys(SAFETY)).execute();

/** Gives the starter products that nobody has edited this release's usage, share and precautions. */
export async function correctStarterProducts(tx: Tx, now: Date): Promise<void> {
  const rows = await readUnedited(tx);
  if (rows.length === 0) return;
  const read = await safetyReader(tx);
  const languages = await readLanguages(tx);
  const outdated = rows.flatMap((row) => {
    const stored = read(row);
    const wanted = corrected(stored, row.starterSlug ?? '', languages);
    return isDeepStrictEqual(stored, wanted) ? [] : { id: row.id, ...wanted };
  });
  if (outdated.length === 0) return;

  for (const product of outdated) {
    // With a new version, so that an editor that is still open cannot put the old data back.
    const columns = { ...safetyColumns(product), version: sql<number>`version + 1` };
    await tx.updateTable('products').set(columns).where('id', '=', product.id).execute();
  }
  await writePrecautions(tx, outdated);
  await bumpCatalogueVersion(tx, now);
  await bumpTextsVersion(tx, now);
}
