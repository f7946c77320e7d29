import type { AccountStore } from '@/device/db/account-store';
import { recordBatch } from '@/device/db/batches';
import { createClient, editClient, listClients } from '@/device/db/clients';
import { eraseClient } from '@/device/db/erasure';
import type { SavedFormula } from '@/device/db/formulas';
import { cautionMark, type Ledger } from './ledger';

interface Desk {
  store: AccountStore;
  ledger: Ledger;
  now: () => string;
  /** Notes that the app has confirmed a save. */
  owe: (mark: string, clientUuid: string | null) => Promise<void>;
}

export type ClientChange = 'addCaution' | 'removeCaution' | 'notes';

/** What a consultant does with clients and batches. */
export function clientWork({ store, ledger, now, owe }: Desk) {
  /** In the order of their names, since uuids and times differ from run to run. */
  async function pickClient(pick: number) {
    const clients = await listClients(store);
    clients.sort((one, other) => one.name.localeCompare(other.name));
    return clients.at(pick % clients.length);
  }

  async function addClient() {
    const id = ledger.newNumber();
    const uuid = await createClient(store, { name: `Client ${id}`, cautionIds: [id] }, now());
    await owe(uuid, uuid);
    await owe(cautionMark(id), uuid);
  }

  return {
    pickClient,
    addClient,

    async editClient(pick: number, change: ClientChange) {
      const seen = await pickClient(pick);
      if (!seen) return addClient();
      const id = ledger.newNumber();
      const [oldest, ...others] = seen.cautionIds;
      const changes = {
        addCaution: { cautionIds: [...seen.cautionIds, id] },
        removeCaution: { cautionIds: others },
        notes: { notes: `Note ${id}` },
      };
      await editClient(store, { seen, wanted: { ...seen, ...changes[change] }, now: now() });
      if (change === 'addCaution') await owe(cautionMark(id), seen.uuid);
      if (change === 'removeCaution') {
        ledger.owed.delete(cautionMark(oldest));
        ledger.removed.add(cautionMark(oldest));
      }
    },

    async erase(pick: number) {
      const client = await pickClient(pick);
      if (!client) return;
      await eraseClient(store, client.uuid, now());
      ledger.erased.add(client.uuid);
    },

    mix: async ({ uuid: formulaUuid, clientUuid }: SavedFormula) => {
      const components = [{ productId: 1, role: 'BASE' as const, name: 'Base', volume: 44 }];
      const content = {
        formulaUuid,
        clientUuid,
        mixedOn: '2026-03-02',
        language: 'en_GB',
        components,
      };
      const batch = await recordBatch(store, content, now());
      if (batch) await owe(batch.uuid, clientUuid);
    },
  };
}
