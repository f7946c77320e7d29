import { IDEMPOTENCY_HEADER, MAX_IDEMPOTENCY_KEY_LENGTH } from '@/core/contract/formulas';
import type { Row, Tx } from '@server/platform/db/tables';
import { ApiError, refuse } from '@server/platform/http/api-error';
import type { ReadHeader } from '@server/platform/http/payload';

interface Save<Posted> {
  table: Row<'keyedEntries'>['entryTable'];
  header: ReadHeader;
  body: Posted;
}

/**
 * A create that is repeated under its idempotency key updates what it made, since the reply was lost
 * and the form may have been corrected since. It never overwrites what somebody else has changed.
 */
export async function createOrCorrect<
  Posted extends { id?: number | null; version?: number | null },
  Saved extends { id: number; version: number },
>(
  tx: Tx,
  { table: entryTable, header, body }: Save<Posted>,
  store: (posted: Posted) => Promise<Saved>,
): Promise<Saved> {
  const key = header(IDEMPOTENCY_HEADER);
  if (body.id || !key) return store(body);
  if (key.length > MAX_IDEMPOTENCY_KEY_LENGTH) {
    const param = String(MAX_IDEMPOTENCY_KEY_LENGTH);
    refuse('INVALID', 'ERROR_TOO_LONG', { field: IDEMPOTENCY_HEADER, param });
  }
  const earlier = await tx
    .selectFrom('keyedEntries')
    .select(['entryId as id', 'version'])
    .where((eb) => eb.and({ entryTable, key }))
    .executeTakeFirst();
  const saved = await store({ ...body, ...earlier }).catch((error: unknown) => {
    if (error instanceof ApiError && error.code === 'STALE')
      refuse('DUPLICATE', 'ERROR_ALREADY_CREATED');
    throw error;
  });
  const { id: entryId, version } = saved;
  await tx
    .insertInto('keyedEntries')
    .values({ entryTable, key, entryId, version })
    .onConflict((conflict) => conflict.columns(['entryTable', 'key']).doUpdateSet({ version }))
    .execute();
  return saved;
}
