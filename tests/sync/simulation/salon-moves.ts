import { priceTermsType, priceType } from '@/core/records/prices';
import { shelfNoteType } from '@/core/records/shelf-note';
import { readSalonOf } from '@server/identity/salons/membership';
import { bringInto, takeOut } from '@server/identity/salons/moves';
import type { Tx } from '@server/platform/db/tables';
import { heldOnServer, type Held } from './holdings';
import type { World } from './world';

const readAccount = (tx: Tx, id: number) =>
  tx.selectFrom('accounts').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

const SETTINGS = [shelfNoteType, priceType, priceTermsType].map(({ type }) => type);

/** The joiner's shelf notes, prices and terms that are meant to give way to the host's. */
async function settingsThatYield(tx: Tx, joinerId: number, hostId: number) {
  const settingsOf = async (id: number) =>
    (await heldOnServer(tx, id)).holdings.filter(({ type }) => SETTINGS.includes(type.type));
  const subjectOf = ({ type, content }: Held) => [type.type, content.productId].join();
  const hosts = (await settingsOf(hostId)).map(subjectOf);
  return (await settingsOf(joinerId)).filter((held) => hosts.includes(subjectOf(held)));
}

/** An administrator puts `user` into the other one's salon, or takes them out if they are in it. */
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
    for (const { uuid } of await settingsThatYield(tx, account.id, users[1 - user].id))
      ledger.givenUp.add(uuid);
    return bringInto(tx, account, other.id);
  });
}
