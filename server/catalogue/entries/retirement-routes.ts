import { sql } from 'kysely';
import type { ReplyOf } from '@/core/contract/endpoint';
import { previewRetirement, retireStarter, type EntrySummary } from '@/core/contract/entries';
import type { Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import { route } from '@server/platform/http/route';
import { summariseIndicators, summariseProducts } from './summaries';

type Counts = ReplyOf<typeof retireStarter>;

const retires = ({ enabled, starter }: EntrySummary): boolean => enabled && starter;
const stays = ({ enabled, starter }: EntrySummary): boolean => enabled && !starter;

/** Nothing is deleted, so that saved formulas can still name what they hold. */
async function disableStarterEntries(tx: Tx, table: 'products' | 'indicators'): Promise<number> {
  const { numUpdatedRows } = await tx
    .updateTable(table)
    .set({ enabled: 0, version: sql`version + 1` })
    .where('starterSlug', 'is not', null)
    .where('enabled', '=', 1)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

export const retirementRoutes = [
  route(previewRetirement, ({ services, query }) =>
    services.snapshot(async (db) => {
      const products = await summariseProducts(db, query);
      const indicators = await summariseIndicators(db, query);
      return {
        retiring: { products: products.filter(retires), indicators: indicators.filter(retires) },
        staying: {
          products: products.filter(stays).length,
          indicators: indicators.filter(stays).length,
        },
      };
    }),
  ),

  route(retireStarter, ({ services, caller }) =>
    services.write<Counts>(
      {
        username: caller.email,
        type: 'RETIRE_STARTER_CATALOGUE',
        message: ({ products, indicators }) => `products: ${products}, indicators: ${indicators}`,
      },
      async (tx) => {
        const products = await disableStarterEntries(tx, 'products');
        const indicators = await disableStarterEntries(tx, 'indicators');
        await bumpCatalogueVersion(tx, services.now());
        return { products, indicators };
      },
    ),
  ),
];
