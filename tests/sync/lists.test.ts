import { expect, test } from 'vitest';
import { emptyFormula } from '@/core/domain/formula/formula';
import { formulaType } from '@/core/records/formula';
import { recordBatch } from '@/device/db/batches';
import { mergeCards } from '@/device/db/card-merges';
import { createClient, editClient, findClient } from '@/device/db/clients';
import { eraseClient } from '@/device/db/erasure';
import { deleteFormula, listFormulas } from '@/device/db/formulas';
import { readClientList, readFormulaList, readJarList } from '@/device/db/lists';
import { correctLots } from '@/device/db/lot-corrections';
import { saveRecord } from '@/device/db/write-records';
import { signOut } from '@/device/session/accounts';
import { batchContent } from '../support/clients';
import { expectListsToMatchRecords } from '../support/lists';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';

const salons = salonsForTests();

async function serve({ store }: Tablet, name: string, time = now()) {
  const clientUuid = await createClient(store, { name }, time);
  await saveRecord(store, formulaType, { content: { ...emptyFormula(), clientUuid }, now: time });
  const jar = await recordBatch(store, batchContent(clientUuid, 'RT-77'), time);
  return { clientUuid, batchUuid: jar.uuid };
}

test('the lists follow every change, before and after it is sent, and a logout empties them', async () => {
  const { one, other } = await salons.twoTablets();
  const { store } = one;
  const [ada, bea] = [await serve(one, 'Ada'), await serve(other, 'Bea')];
  const changes = [
    () => serve(one, 'Cleo'),
    async () => {
      const seen = await findClient(store, bea.clientUuid);
      await editClient(store, { seen, wanted: { ...seen, phone: '601 234 567' }, now: now() });
    },
    () => correctLots(store, { batchUuid: bea.batchUuid, lots: { 1: 'RT-78' }, now: now() }),
    () => mergeCards(store, { one: ada.clientUuid, other: bea.clientUuid, now: now() }),
    async () => deleteFormula(store, (await listFormulas(store))[0], now()),
    () => eraseClient(store, ada.clientUuid, now()),
  ];
  await syncAll(other);
  for (const change of changes) {
    await change();
    await expectListsToMatchRecords(store);
    await syncAll(one, other);
    for (const tablet of [one, other]) await expectListsToMatchRecords(tablet.store);
  }
  expect((await readClientList(other.store)).rows).toMatchObject([{ name: 'Cleo' }]);

  await signOut(one.device, store);
  expect(await store.listRows.count()).toBe(0);
});

test('a limit gives the first rows with their clients, and says that there are more', async () => {
  const { one } = await salons.twoTablets();
  for (const [index, name] of ['Zoe', 'łucja', 'Ada'].entries()) {
    await serve(one, name, `2026-03-0${index + 1}T10:00:00.000Z`);
  }
  await one.sync();
  expect(await readClientList(one.store, 2)).toMatchObject({
    rows: [{ name: 'Ada' }, { name: 'łucja' }],
    isWhole: false,
  });
  for (const read of [readFormulaList, readJarList]) {
    const { rows, clients, isWhole } = await read(one.store, 2);
    expect(rows.map(({ clientUuid }) => clients.get(clientUuid).name)).toEqual(['Ada', 'łucja']);
    expect([isWhole, (await read(one.store, 4)).isWhole]).toEqual([false, true]);
  }
});
