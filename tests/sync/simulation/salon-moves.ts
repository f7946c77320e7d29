import { readSalonOf } from '@server/identity/salons/membership';
import { bringInto, takeOut } from '@server/identity/salons/moves';
import type { Tx } from '@server/platform/db/tables';
import type { World } from './world';

const readAccount = (tx: Tx, id: number) =>
  tx.selectFrom('accounts').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

/** An administrator puts `user` into the other one's salon, or takes her out if she is in it. */
export function move(
  { server, users, ledger }: Pick<World, 'server' | 'users' | 'ledger'>,
  user: number,
) {
  return server.running.services.write(null, async (tx) => {
    const account = await readAccount(tx, users[user].id);
    const own = await readSalonOf(tx, account.id);
    const other = await readSalonOf(tx, users[1 - user].id);
    if (own.id === other.id) {
      ledger.wasLeft = true;
      return takeOut(tx, account);
    }
    ledger.wasShared = true;
    ledger.broughtInto.set(own.uid, other.uid);
    return bringInto(tx, account, other.id);
  });
}
