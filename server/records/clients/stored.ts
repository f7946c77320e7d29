import type { Client } from '@/core/contract/clients';
import type { Db, Row } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import type { Storage } from '../storage';

export type ClientRow = Row<'clients'>;

export function toClient({ uuid, content }: ClientRow): Client | undefined {
  return content === null ? undefined : { ...(JSON.parse(content) as Omit<Client, 'uuid'>), uuid };
}

/** Undefined for a uuid that the server has never seen. Another salon's is refused. */
export async function findClientRow(
  db: Db,
  salonId: number,
  uuid: string,
): Promise<ClientRow | undefined> {
  const row = await db
    .selectFrom('clients')
    .selectAll()
    .where('uuid', '=', uuid)
    .executeTakeFirst();
  return row && row.salonId !== salonId ? refuse('NOT_FOUND') : row;
}

/**
 * Refuses an erased client too. Unknown client ids are allowed: a device may upload the client
 * again after a restore.
 */
export async function findClient(
  db: Db,
  salonId: number,
  uuid: string | null | undefined,
): Promise<Client | undefined> {
  const row = uuid ? await findClientRow(db, salonId, uuid) : undefined;
  return row && (toClient(row) ?? refuse('ERASED', 'ERROR_ERASED', { param: row.uuid }));
}

export const clientStorage: Storage = {
  async read(db, uuids) {
    const rows = await db.selectFrom('clients').selectAll().where('uuid', 'in', uuids).execute();
    return rows.map((row) => ({ ...row, toRecord: () => toClient(row) }));
  },
  // No client names another.
  eraseWithClient: () => Promise.resolve(),
};
