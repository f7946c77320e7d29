import type { CardsOf } from '@/core/domain/client/card-merge';
import { indexLookAlikes, likenessOf } from '@/core/domain/client/likeness';
import type { AccountStore } from './account-store';
import { findClient, type SavedClient } from './clients';
import { clientRowOf, type ClientRow } from './list-rows';
import { readClientsLike } from './lists';
import { readCardGroups } from './read-records';

const SHOWN = 3;

/** Gives the first few others with a client's name or phone, but for those told apart. */
export function lookAlikesAmong(
  clients: readonly ClientRow[],
  cardsOf: CardsOf,
): (client: ClientRow) => ClientRow[] {
  const find = indexLookAlikes(clients);
  const disowns = ({ differentFrom = [] }: ClientRow, { uuid }: ClientRow): boolean =>
    differentFrom.some((card) => cardsOf(card).includes(uuid));
  return (client) => {
    const found: ClientRow[] = [];
    for (const other of find(client.likeness)) {
      if (cardsOf(client.uuid).includes(other.uuid)) continue;
      if (disowns(client, other) || disowns(other, client)) continue;
      if (found.push(other) === SHOWN) break;
    }
    return found;
  };
}

/** One client's look-alikes, read through the index. */
export async function findLookAlikes(
  store: AccountStore,
  client: SavedClient,
): Promise<SavedClient[]> {
  const candidates = await readClientsLike(store, likenessOf(client));
  const rows = lookAlikesAmong(candidates, await readCardGroups(store))(clientRowOf(client));
  const found = await Promise.all(rows.map(({ uuid }) => findClient(store, uuid)));
  return found.filter((other) => other !== undefined);
}
