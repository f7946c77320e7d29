import type { Change } from '@/core/contract/changes';
import type { Client } from '@/core/contract/clients';
import type { Db, Row } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';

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

/** Refuses an erased client too. An unknown one passes: after a restore she may be on her way. */
export async function findClient(
  db: Db,
  salonId: number,
  uuid: string | null | undefined,
): Promise<Client | undefined> {
  const row = uuid ? await findClientRow(db, salonId, uuid) : undefined;
  return row && (toClient(row) ?? refuse('ERASED'));
}

export async function readClientChanges(
  db: Db,
  salonId: number,
  uuids: string[],
): Promise<[number, Change][]> {
  const rows = await db.selectFrom('clients').selectAll().where('uuid', 'in', uuids).execute();
  return rows
    .filter((row) => row.salonId === salonId)
    .map((row) => {
      const record = toClient(row);
      const name = { type: 'client', uuid: row.uuid } as const;
      return [
        row.changeSeq,
        record ? { ...name, deleted: false, record } : { ...name, deleted: true },
      ];
    });
}
