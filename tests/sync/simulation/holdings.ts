import type { Client } from '@/core/contract/clients';
import type { AccountStore } from '@/device/db/account-store';
import { listBatches } from '@/device/db/batches';
import { listClients } from '@/device/db/clients';
import { listFormulas } from '@/device/db/formulas';
import { readSalonOf } from '@server/identity/salons/membership';
import type { Db } from '@server/platform/db/tables';
import { toClient } from '@server/records/clients/stored';
import { cautionMarksOf, marksOf } from './ledger';

/** A salon's records, in a form that is the same on the server and on a tablet. */
export interface Holdings {
  formulas: { id: number | null; uuid: string; washComment: string; clientUuid: string | null }[];
  clients: Pick<Client, 'uuid' | 'facts' | 'retracted'>[];
  batches: { uuid: string; clientUuid: string | null }[];
}

const byUuid = <Item extends { uuid: string }>(items: Item[]) =>
  items.toSorted((one, other) => (one.uuid < other.uuid ? -1 : 1));

const trimmed = ({ formulas, clients, batches }: Holdings): Holdings => ({
  formulas: byUuid(formulas).map(({ id, uuid, washComment, clientUuid }) => ({
    id,
    uuid,
    washComment,
    clientUuid,
  })),
  clients: byUuid(clients).map(({ uuid, facts, retracted }) => ({ uuid, facts, retracted })),
  batches: byUuid(batches).map(({ uuid, clientUuid }) => ({ uuid, clientUuid })),
});

/** Read from the tables, so that no fault of a route can hide what is stored. */
export async function heldOnServer(db: Db, accountId: number) {
  const salon = await readSalonOf(db, accountId);
  const [formulas, clients, batches] = await Promise.all([
    db.selectFrom('formulas').selectAll().where('salonId', '=', salon.id).execute(),
    db.selectFrom('clients').selectAll().where('salonId', '=', salon.id).execute(),
    db.selectFrom('batches').selectAll().where('salonId', '=', salon.id).execute(),
  ]);
  const holdings = trimmed({
    formulas: formulas.flatMap((row) =>
      row.content ? { ...row, ...JSON.parse(row.content) } : [],
    ),
    clients: clients.flatMap((row) => toClient(row) ?? []),
    batches,
  });
  return { salon: salon.uid, holdings };
}

/** As its user would see them. */
export function heldOnTablet(store: AccountStore) {
  return store.transaction('r', store.tables, async () => {
    const [formulas, clients, batches] = await Promise.all([
      listFormulas(store),
      listClients(store),
      listBatches(store),
    ]);
    return trimmed({
      formulas,
      clients: clients.map(({ uuid, base }) => ({ uuid, ...base })),
      batches,
    });
  });
}

export const marksIn = ({ formulas, clients, batches }: Holdings) => [
  ...formulas.flatMap(marksOf),
  ...clients.flatMap((client) => [client.uuid, ...cautionMarksOf(client)]),
  ...batches.map(({ uuid }) => uuid),
];

/** The sync screen lists these, even where their record is not on the tablet. */
export async function marksWaiting(store: AccountStore) {
  return (await store.outbox.toArray()).flatMap((entry) => {
    if (entry.type === 'pdfEvent' || entry.action === 'delete') return [];
    if (entry.type === 'formula') return marksOf(entry.payload);
    return [entry.uuid, ...(entry.type === 'client' ? cautionMarksOf(entry.payload) : [])];
  });
}
