import { batchContentOf, type BatchContent } from '@/core/domain/jar/batch';
import { lotsIn } from '@/core/domain/lot/jar-lots';
import { withCorrectedLots, type LotCorrection } from '@/core/domain/lot/lot-correction';
import { lotCorrectionType } from '@/core/records/lot-correction';
import type { Row, Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import type { SalonWrite } from '../feed/salon-write';

// Keeps `jarLots` true. A jar's rows are deleted with its row in `batches`, by the database.

type Jar = Pick<Row<'batches'>, 'uuid' | 'salonId' | 'content'>;

/** After a restore, a correction may come back before its jar does. */
export async function insertJarLots(tx: Tx, { uuid, salonId, content }: Jar): Promise<void> {
  const { components, mixedOn } = batchContentOf(JSON.parse(content) as BatchContent);
  const naming = await tx
    .selectFrom('recordRefs')
    .innerJoin('records', 'records.uuid', 'recordRefs.recordUuid')
    .select(['uuid', 'type', 'salonId', 'content'])
    .where('targetUuid', '=', uuid)
    .execute();
  const corrections = naming
    .filter((row) => row.type === lotCorrectionType.type && row.salonId === salonId)
    .map((row) => ({ ...(JSON.parse(row.content ?? '') as LotCorrection), uuid: row.uuid }));
  const lots = lotsIn(withCorrectedLots(components, corrections));
  await tx
    .insertInto('jarLots')
    .values(lots.map((lot) => ({ ...lot, batchUuid: uuid, salonId, mixedOn })))
    .execute();
}

/** For a correction that was saved or deleted. `named` holds the uuids that it names, or named. */
export async function followCorrection(
  { tx, caller }: SalonWrite,
  { named, isDeleted }: { named: string[]; isDeleted: boolean },
): Promise<void> {
  if (named.length === 0) return;
  const jars = await tx.selectFrom('batches').selectAll().where('uuid', 'in', named).execute();
  for (const jar of jars) {
    if (jar.salonId === caller.salonId) {
      await tx.deleteFrom('jarLots').where('batchUuid', '=', jar.uuid).execute();
      await insertJarLots(tx, jar);
    } else if (!isDeleted) refuse('NOT_FOUND');
  }
}
