import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { newStamp } from '@server/platform/access/secrets';
import { flag } from '@server/platform/db/sql';
import { RECORD_TABLES, type Row, type Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { yieldToHost } from './host-settings';
import { ownersAmong, readMembers, type Member } from './members';
import { createSalon } from './membership';

/** Takes the salon's write lock, and reserves sequence numbers in its feed. */
export function lockSalon(tx: Tx, id: number, places = 0): Promise<Row<'salons'>> {
  return tx
    .updateTable('salons')
    .set((eb) => ({ changeSeq: eb('changeSeq', '+', places) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function moveAccount(
  tx: Tx,
  accountId: number,
  { fromUid, toId, brings }: { fromUid: string; toId: number; brings: boolean },
): Promise<void> {
  const brought = flag(brings);
  await tx
    .updateTable('accounts')
    .set({ salonId: toId, isOwner: flag(!brings) })
    .where('id', '=', accountId)
    .execute();
  await tx
    .insertInto('formerSalons')
    .values({ accountId, uid: fromUid, brought })
    .onConflict((conflict) => conflict.columns(['accountId', 'uid']).doUpdateSet({ brought }))
    .execute();
}

export async function requireAlone(tx: Tx, { salonId, email }: Member): Promise<void> {
  if ((await readMembers(tx, salonId)).length > 1) {
    refuse('IN_USE', 'ERROR_IN_ANOTHER_SALON', { param: email });
  }
}

/** Whoever accepted a join did so for the people then on each side, and is asked again. */
export async function reopenRequests(tx: Tx, salonId: number): Promise<void> {
  const members = tx.selectFrom('accounts').select('email').where('salonId', '=', salonId);
  await tx
    .updateTable('joinRequests')
    .set({ isAccepted: 0, version: sql`version + 1` })
    .where((eb) => eb('salonId', '=', salonId).or('email', 'in', members))
    .execute();
}

/** The oldest account stands in for a missing owner, and a newcomer must not take a salon that way. */
async function appointStandIn(tx: Tx, salonId: number, newcomer: Member): Promise<void> {
  const [acting] = ownersAmong(await readMembers(tx, salonId));
  if (!acting || acting.id < newcomer.id) return;
  await tx.updateTable('accounts').set({ isOwner: 1 }).where('id', '=', acting.id).execute();
}

/** Moves the consultant's whole feed, so that it still lists every version on their devices. */
export async function bringInto(tx: Tx, account: Member, salonId: number): Promise<void> {
  if (account.salonId === salonId) return;
  await requireAlone(tx, account);
  const own = await lockSalon(tx, account.salonId);
  const places = (await yieldToHost(tx, own, salonId)) + 1;
  const { changeSeq: lastSeq } = await lockSalon(tx, salonId, places);
  const offset = lastSeq - places;
  const shifted = (column: string) => sql<number>`${sql.ref(column)} + ${offset}`;
  for (const table of RECORD_TABLES) {
    await tx
      .updateTable(table)
      .set({ salonId, changeSeq: shifted('changeSeq') })
      .where('salonId', '=', own.id)
      .execute();
  }
  await tx.updateTable('jarLots').set({ salonId }).where('salonId', '=', own.id).execute();
  await tx
    .updateTable('salonChanges')
    .set({ salonId, seq: shifted('seq') })
    .where('salonId', '=', own.id)
    .execute();
  // A cursor needs a new stamp: after a restore, the same move could put the old stamps in the
  // same positions, behind a different history.
  await tx
    .insertInto('salonChanges')
    .values({ salonId, seq: lastSeq, type: 'join', uuid: randomUUID(), stamp: newStamp() })
    .execute();
  await appointStandIn(tx, salonId, account);
  await moveAccount(tx, account.id, { fromUid: own.uid, toId: salonId, brings: true });
  await tx.deleteFrom('salons').where('id', '=', own.id).execute();
  await tx.deleteFrom('joinRequests').where('email', '=', account.email).execute();
  await reopenRequests(tx, salonId);
}

/** Gives the consultant a new, empty salon. Even records from before joining stay behind. */
export async function takeOut(tx: Tx, { id, salonId }: Member): Promise<void> {
  if ((await readMembers(tx, salonId)).length === 1) refuse('STALE', 'ERROR_ALONE_IN_SALON');
  const { uid } = await lockSalon(tx, salonId);
  // A leaver no longer speaks for the salon.
  await tx.deleteFrom('joinRequests').where('inviterId', '=', id).execute();
  await tx
    .updateTable('joinRequests')
    .set({ approverId: null })
    .where('approverId', '=', id)
    .execute();
  await tx.updateTable('formerSalons').set({ brought: 0 }).where('accountId', '=', id).execute();
  await moveAccount(tx, id, { fromUid: uid, toId: (await createSalon(tx)).id, brings: false });
}
