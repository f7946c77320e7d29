import { sql } from 'kysely';
import type { Db, Row, Tx } from './tables';

type Versions = Pick<Row<'serverState'>, 'catalogueVersion' | 'textsVersion'>;

export function readVersions(db: Db): Promise<Versions> {
  return db
    .selectFrom('serverState')
    .select(['catalogueVersion', 'textsVersion'])
    .executeTakeFirstOrThrow();
}

/** A version follows the clock, so that none repeats after a restore from backup. */
async function bump(tx: Tx, column: keyof Versions, now: Date): Promise<void> {
  const old = sql.ref(column);
  const time = now.getTime();
  await tx
    .updateTable('serverState')
    .set(column, sql<number>`case when ${old} < ${time} then ${time} else ${old} + 1 end`)
    .execute();
}

/** Tells devices of a change to a product, an indicator, a score, the offer or the bans. */
export const bumpCatalogueVersion = (tx: Tx, now: Date): Promise<void> =>
  bump(tx, 'catalogueVersion', now);

/** Tells devices of a change to a language or any text, product and indicator names included. */
export const bumpTextsVersion = (tx: Tx, now: Date): Promise<void> => bump(tx, 'textsVersion', now);
