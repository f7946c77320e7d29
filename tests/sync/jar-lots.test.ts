import { expect, test } from 'vitest';
import { saveRecord as sharedRoute } from '@/core/contract/records';
import { lotCorrectionType } from '@/core/records/lot-correction';
import { giveBatchTo, listBatches, recordBatch } from '@/device/db/batches';
import { createClient } from '@/device/db/clients';
import { eraseClient } from '@/device/db/erasure';
import { correctLots, withLotCorrections } from '@/device/db/lot-corrections';
import { listRecords } from '@/device/db/read-records';
import { deleteRecord } from '@/device/db/write-records';
import { batchContent } from '../support/clients';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';

// The server's table of which jar holds which lot, through all that can happen to a jar.

const salons = salonsForTests();

async function mix({ store }: Tablet, clientUuid: string | null = null) {
  const active = { productId: 2, role: 'ACTIVE', name: 'Urea', volume: 1.2 } as const;
  const jar = batchContent(clientUuid, 'Lot 00-RT/77');
  const components = [...jar.components, active, active];
  return (await recordBatch(store, { ...jar, components }, now())).uuid;
}

const correct = ({ store }: Tablet, batchUuid: string, lot: string, time = now()) =>
  correctLots(store, { batchUuid, lots: { 1: lot }, now: time });

const rowsOf = (batchUuid: string) =>
  salons.server.db
    .selectFrom('jarLots')
    .selectAll()
    .where('batchUuid', '=', batchUuid)
    .orderBy('productId')
    .execute();
const keysOf = async (batchUuid: string) => (await rowsOf(batchUuid)).map(({ lotKey }) => lotKey);

async function baseShownOn({ store }: Tablet) {
  const [{ components }] = await withLotCorrections(store, await listBatches(store));
  return components[0];
}

test('a jar has one row for each product and lot', async () => {
  const { one } = await salons.twoTablets();
  const jar = await mix(one);
  await one.sync();
  expect(await rowsOf(jar)).toMatchObject([
    { productId: 1, lotKey: 'rt77', lot: 'Lot 00-RT/77', tenths: 440, mixedOn: '2026-03-02' },
    { productId: 2, lotKey: '', lot: '', tenths: 24 },
  ]);
});

test('the later of two offline corrections stands everywhere, and a slow clock can still correct', async () => {
  const { one, other } = await salons.twoTablets();
  const jar = await mix(one);
  await syncAll(one, other);
  await correct(other, jar, 'RT-78', '2026-03-03T10:00:00.000Z');
  await correct(other, jar, 'RT-79', '2026-03-03T10:01:00.000Z');
  await correct(one, jar, 'RT-80', '2026-03-03T11:00:00.000Z');
  await syncAll(one, other, one);
  const corrected = { lot: 'RT-80', originalLot: 'Lot 00-RT/77' };
  expect([await baseShownOn(one), await baseShownOn(other)]).toMatchObject([corrected, corrected]);
  expect(await keysOf(jar)).toEqual(['rt80', '']);

  await correct(other, jar, '', '2001-01-01T00:00:00.000Z');
  await other.sync();
  expect(await keysOf(jar)).toEqual(['', '']);

  for (const seen of await listRecords(other.store, lotCorrectionType)) {
    await deleteRecord(other.store, lotCorrectionType, { seen, now: now() });
  }
  await other.sync();
  expect(await keysOf(jar)).toEqual(['rt77', '']);
});

test('an erasure takes the rows and the corrections, also of a jar that got its client later', async () => {
  const { one, other } = await salons.twoTablets();
  const clientUuid = await createClient(one.store, { name: 'Ola' }, now());
  const [hers, given] = [await mix(one, clientUuid), await mix(one)];
  for (const jar of [hers, given]) await correct(one, jar, 'ERASE-ME');
  await one.sync();
  await giveBatchTo(one.store, { uuid: given, clientUuid, now: now() });
  await syncAll(one, other);
  await eraseClient(other.store, clientUuid, now());
  await syncAll(other, one);
  expect([await rowsOf(hers), await rowsOf(given)]).toEqual([[], []]);
  expect((await salons.everything()) + (await one.everything())).not.toContain('ERASE-ME');
  expect(await correct(one, hers, 'Too late')).toBe(false);
});

test('the rows come back after a restore, and move with their salon', async () => {
  const [guest, host] = [await salons.twoTablets(), await salons.twoTablets()];
  const restore = await salons.backUp();
  const jar = await mix(guest.one);
  await correct(guest.one, jar, 'RT-78');
  await syncAll(guest.one, guest.other);
  await restore();
  await guest.other.sync();
  expect(await keysOf(jar)).toEqual(['rt78', '']);

  const hosts = await mix(host.one);
  await host.one.sync();
  await salons.join(guest.user, host.user);
  const [{ salonId }] = await rowsOf(hosts);
  expect(await rowsOf(jar)).toMatchObject([{ salonId }, { salonId }]);
});

test('a correction counts if it comes before its jar, and never from another salon', async () => {
  const [own, stranger] = [await salons.twoTablets(), await salons.twoTablets()];
  const batchUuid = await mix(own.one);
  const send = async ({ email }: { email: string }, lot: string, rank: number) => {
    const body = { uuid: crypto.randomUUID(), batchUuid, productId: 1, lot, rank };
    const user = await salons.server.logInAs(email);
    return (await user.send(sharedRoute, { query: { type: 'lotCorrection' }, body })).status;
  };
  await send(own.user, 'EARLY', 1);
  await send(stranger.user, 'FOREIGN', 2);
  await own.one.sync();
  expect(await send(stranger.user, 'FOREIGN', 3)).toBe(404);
  expect(await keysOf(batchUuid)).toEqual(['early', '']);
});
