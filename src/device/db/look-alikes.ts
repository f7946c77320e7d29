import { indexLookAlikes } from '@/core/domain/client/likeness';
import type { AccountStore } from './account-store';
import { listClients, type SavedClient } from './clients';
import { readCardGroups } from './read-records';

export interface LookAlikes {
  clients: SavedClient[];
  /** The first few others with the same name or phone, but for those that someone has told apart. */
  of: (client: SavedClient) => SavedClient[];
}

const SHOWN = 3;

export async function readLookAlikes(store: AccountStore): Promise<LookAlikes> {
  const [clients, cardsOf] = await Promise.all([listClients(store), readCardGroups(store)]);
  const find = indexLookAlikes(clients);
  const disowns = ({ differentFrom = [] }: SavedClient, { uuid }: SavedClient): boolean =>
    differentFrom.some((card) => cardsOf(card).includes(uuid));
  return {
    clients,
    of(client) {
      const found: SavedClient[] = [];
      for (const other of find(client)) {
        if (cardsOf(client.uuid).includes(other.uuid)) continue;
        if (disowns(client, other) || disowns(other, client)) continue;
        if (found.push(other) === SHOWN) break;
      }
      return found;
    },
  };
}
