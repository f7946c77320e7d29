import { sql } from 'kysely';
import type { ReplyOf } from '@/core/contract/endpoint';
import {
  adoptStarterEntry,
  previewRetirement,
  retireStarter,
  type EntrySummary,
} from '@/core/contract/entries';
import { FINAL_FALLBACK } from '@/core/domain/locale';
import { inBatches } from '@server/platform/db/sql';
import type { Db, Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { markAdopted, type EntryRecord } from './entries';
import { readIndicators } from './indicators';
import { readProducts } from './products';
import { summariseIndicators, summariseProducts } from './summaries';

type Counts = ReplyOf<typeof retireStarter>;
type Table = 'products' | 'indicators';

/** A starter indicator stays while one of the brand's own products is scored against it. */
async function readRetiring(db: Db): Promise<Record<Table, number[]>> {
  const inUse = async (table: Table): Promise<number[]> => {
    const starters = db.selectFrom(table).select('id').where('origin', '=', 'STARTER');
    return (await starters.where('enabled', '=', 1).execute()).map(({ id }) => id);
  };
  const scored = await db
    .selectFrom('scores')
    .innerJoin('products', 'products.id', 'scores.productId')
    .select('indicatorId')
    .distinct()
    .where('origin', '!=', 'STARTER')
    .where('enabled', '=', 1)
    .where('score', '!=', 0)
    .execute();
  const needed = new Set(scored.map(({ indicatorId }) => indicatorId));
  return {
    products: await inUse('products'),
    indicators: (await inUse('indicators')).filter((id) => !needed.has(id)),
  };
}

/** Nothing is deleted, so that saved formulas can still name what they hold. */
async function disable(tx: Tx, table: Table, ids: number[]): Promise<void> {
  const update = tx.updateTable(table).set({ enabled: 0, version: sql`version + 1` });
  for (const batch of inBatches(ids)) await update.where('id', 'in', batch).execute();
}

const countEnabled = (entries: EntrySummary[]): number =>
  entries.filter(({ enabled }) => enabled).length;

export const retirementRoutes = [
  route(previewRetirement, ({ services, query }) =>
    services.snapshot(async (db) => {
      const ids = await readRetiring(db);
      const products = await summariseProducts(db, query);
      const indicators = await summariseIndicators(db, query);
      return {
        retiring: {
          products: products.filter(({ id }) => ids.products.includes(id)),
          indicators: indicators.filter(({ id }) => ids.indicators.includes(id)),
        },
        staying: {
          products: countEnabled(products) - ids.products.length,
          indicators: countEnabled(indicators) - ids.indicators.length,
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
        const { products, indicators } = await readRetiring(tx);
        await disable(tx, 'products', products);
        await disable(tx, 'indicators', indicators);
        await bumpCatalogueVersion(tx, services.now());
        return { products: products.length, indicators: indicators.length };
      },
    ),
  ),

  route(adoptStarterEntry, async ({ services, caller, body }) => {
    const read = body.table === 'product' ? readProducts : readIndicators;
    await services.write<EntryRecord | undefined>(
      {
        username: caller.email,
        type: 'ADOPT_STARTER_ENTRY',
        message: (entry) => `#${body.id} ${entry?.names[FINAL_FALLBACK] ?? ''}`,
        unless: (entry) => !entry,
      },
      async (tx) => {
        const entry = (await read(tx, body.id))[0] ?? refuse('NOT_FOUND');
        if (entry.origin !== 'STARTER') return undefined;
        if ((body.version ?? entry.version) !== entry.version) refuse('STALE');
        await markAdopted(tx, body.table, [entry.id]);
        await bumpCatalogueVersion(tx, services.now());
        return entry;
      },
    );
    return true as const;
  }),
];
