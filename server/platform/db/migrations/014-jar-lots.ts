import { sql } from 'kysely';
import * as v from 'valibot';
import { BatchContentSchema } from '@/core/domain/jar/batch';
import { lotsIn } from '@/core/domain/lot/jar-lots';
import type { SchemaKit } from '../schema-kit';
import { inBatches } from '../sql';

const JARS_PER_READ = 1000;

const StoredJarSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.pick(BatchContentSchema, ['mixedOn', 'components']),
);

interface JarRow {
  uuid: string;
  salon_id: number;
  content: string;
}

/** A damaged jar is left out, as it is of the feed. */
function lotRowsOf({ uuid, salon_id, content }: JarRow): unknown[][] {
  const jar = v.safeParse(StoredJarSchema, content);
  if (!jar.success) return [];
  const { mixedOn, components } = jar.output;
  return lotsIn(components).map(({ productId, lotKey, lot, tenths }) => {
    return [uuid, productId, lotKey, lot, tenths, salon_id, mixedOn];
  });
}

export async function up({ db, run }: SchemaKit): Promise<void> {
  await run(`
    create table jar_lots (
      batch_uuid text not null references batches on delete cascade,
      product_id integer not null,
      lot_key text not null,
      lot text not null,
      tenths integer not null,
      salon_id integer not null,
      mixed_on text not null,
      primary key (batch_uuid, product_id, lot_key)
    )
  `);
  for (let after: string | undefined = ''; after !== undefined;) {
    const { rows }: { rows: JarRow[] } = await sql<JarRow>`
      select uuid, salon_id, content from batches
      where uuid > ${after} order by uuid limit ${JARS_PER_READ}
    `.execute(db);
    for (const lots of inBatches(rows.flatMap(lotRowsOf))) {
      const values = lots.map((lot) => sql`(${sql.join(lot)})`);
      await sql`insert into jar_lots values ${sql.join(values)}`.execute(db);
    }
    after = rows.at(-1)?.uuid;
  }
  await run(`
    create index jar_lots_by_lot on jar_lots (product_id, lot_key, salon_id, mixed_on);
    create index jar_lots_by_salon on jar_lots (salon_id);
  `);
}
