import { expect } from 'vitest';
import type { AccountStore } from '@/device/db/account-store';
import { listBatches } from '@/device/db/batches';
import { listClients } from '@/device/db/clients';
import { listFormulas } from '@/device/db/formulas';
import { clientRowOf, formulaRowOf, jarRowOf } from '@/device/db/list-rows';
import { readClientList, readFormulaList, readJarList } from '@/device/db/lists';
import { withLotCorrections } from '@/device/db/lot-corrections';

const byUuid = (rows: { uuid: string }[]) =>
  rows.toSorted((one, other) => one.uuid.localeCompare(other.uuid));

/** The three lists must say what the whole records say. */
export async function expectListsToMatchRecords(store: AccountStore) {
  const clients = (await listClients(store)).map((client) => ({
    ...clientRowOf(client),
    state: client.state,
  }));
  const formulas = (await listFormulas(store)).filter(({ authorUid }) => authorUid === store.uid);
  const jars = (await listBatches(store)).map((jar) => ({ ...jarRowOf(jar), state: jar.state }));
  const lists = [readClientList(store), readFormulaList(store), readJarList(store)];
  expect((await Promise.all(lists)).map(({ rows }) => byUuid(rows))).toMatchObject(
    [clients, formulas.map(formulaRowOf), await withLotCorrections(store, jars)].map(byUuid),
  );
}
