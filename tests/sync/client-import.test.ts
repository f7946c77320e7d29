import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { emptyFormula } from '@/core/domain/formula/formula';
import { referenceOf } from '@/core/domain/reference';
import { formulaType } from '@/core/records/formula';
import { recordBatch } from '@/device/db/batches';
import { saveRecord } from '@/device/db/write-records';
import { createAccountApi } from '@/device/session/tokens';
import { mergeCards } from '@/device/db/card-merges';
import { createClient, editClient, listClients } from '@/device/db/clients';
import { consentsOf } from '@/device/db/consents';
import { eraseClient } from '@/device/db/erasure';
import { readClientList } from '@/device/db/lists';
import { findLookAlikes, lookAlikesAmong } from '@/device/db/look-alikes';
import { readCardGroups } from '@/device/db/read-records';
import { exportSalon } from '@/device/sync/salon-export';
import { importFile, readClientFile } from '../support/client-import';
import { batchContent } from '../support/clients';
import { statePhotoConsent, takePhoto } from '../support/photos';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';
import { starterCatalogue } from '../support/starter-catalogue';
import english from '../../src/core/i18n/catalogues/clients/en_GB.json';

const salons = salonsForTests();
const SAMPLE = readFileSync('tests/fixtures/clients.csv');

const clientsOf = async ({ store }: Tablet) =>
  (await listClients(store)).toSorted((one, other) => one.name.localeCompare(other.name));
const testaOn = async (tablet: Tablet) => (await clientsOf(tablet)).at(-1);

test('the sample gives three clients, who wait for consent and have no caution', async () => {
  const { one, other } = await salons.twoTablets();
  const { plan } = await importFile(one.store, SAMPLE);
  expect(plan.newcomers.map(({ rows }) => rows.map(({ row }) => row))).toEqual([[4, 6], [5], [7]]);
  expect((await readClientFile(SAMPLE)).findings).toEqual([
    { row: 7, kind: 'roundedPhone', value: '1,51E+09' },
  ]);

  await syncAll(one, other);
  const clients = await clientsOf(other);
  const unreadNotesOf = [expect.any(String)];
  expect(clients).toMatchObject([
    { name: 'Beispiel Ohne', notes: '=siehe Karte', unreadNotesOf },
    { name: "Probe O'Muster", phone: '+49 151 0000002', birthDate: '1979-11-17', notes: '' },
    {
      name: 'Testa Müßig',
      phone: '0151 0000001',
      email: 'testa@example.com',
      birthDate: '1986-04-03',
      notes: 'Nussallergie\nmag leichte Texturen',
      cautionIds: [],
      unreadNotesOf,
    },
  ]);
  expect([clients[0].phone, clients[1].unreadNotesOf]).toEqual([undefined, undefined]);
  expect((await consentsOf(other.store, clients[2].uuid)).choices.healthData).toBe('unasked');
});

test('a card with only a name stands for one of a list’s namesakes, and not for all', async () => {
  const { one } = await salons.twoTablets();
  await createClient(one.store, { name: 'Anna Nowak' }, now());
  const rows = ['Anna Nowak;600100200;1960-01-13', 'Anna Nowak;600300400;1995-05-25'];
  for (const order of [rows, rows, rows.toReversed()]) {
    await importFile(one.store, ['Name;Phone;DOB', ...order].join('\n'));
    expect(await clientsOf(one)).toHaveLength(2);
  }
});

test.each(['Uczulenia', 'Choroby', 'Enfermedades', 'Vorerkrankungen', 'Contraindications'])(
  'a column called %s reaches the notes, beside short Polish headings',
  async (heading) => {
    const file = `Imię;Nazwisko;${heading};Data ur.;Tel. kom.\nOla;Nowak;lanolina;1980-01-13;600100200`;
    expect((await readClientFile(file)).rows).toMatchObject([
      { notes: expect.stringContaining('lanolina'), birthDate: '1980-01-13', phone: '600100200' },
    ]);
  },
);

test('a workbook with real dates and numbers gives the same cards as its CSV', async () => {
  const { one } = await salons.twoTablets();
  const born = (day: string, format: string) => ({ value: new Date(day), type: Date, format });
  const workbook = await writeXlsxFile([
    ['Our clients'],
    ['Name', 'Phone', 'Birthday', 'Notes'],
    ['Testa Müßig', '0151 0000001', born('1986-04-03', 'mm/dd/yy'), 'Nuts\nand wool'],
    ['Al Bo', 491_510_000_002, born('1956-11-07', 'dd.mm.yyyy'), null],
  ]).toBuffer();
  expect(await readClientFile(workbook)).toMatchObject({ findings: [], ambiguousDate: undefined });
  await importFile(one.store, workbook);
  expect(await clientsOf(one)).toMatchObject([
    { name: 'Al Bo', phone: '491510000002', birthDate: '1956-11-07', notes: '' },
    {
      name: 'Testa Müßig',
      phone: '0151 0000001',
      birthDate: '1986-04-03',
      notes: 'Nuts\nand wool',
    },
  ]);
  const csv = 'Name;Phone;DOB\nTesta Müßig;0151 0000001;1986-04-03\nAl Bo;491510000002;1956-11-07';
  expect((await importFile(one.store, csv)).added).toBe(0);
});

test('a second import adds nobody and undoes no edit, on an offline tablet too', async () => {
  const { one, other } = await salons.twoTablets();
  await importFile(one.store, SAMPLE);
  const seen = await testaOn(one);
  const wanted = { ...seen, name: 'Testa Wed', unreadNotesOf: [] };
  await editClient(one.store, { seen, wanted, now: now() });
  expect((await importFile(one.store, SAMPLE)).added).toBe(0);
  await importFile(other.store, SAMPLE);
  await syncAll(one, other, one);
  for (const tablet of [one, other]) {
    const clients = await clientsOf(tablet);
    expect(clients).toHaveLength(3);
    expect([clients[2].name, clients[2].unreadNotesOf]).toEqual(['Testa Wed', undefined]);
  }
});

test('rows that are kept apart give a card each, once', async () => {
  const { one } = await salons.twoTablets();
  expect((await importFile(one.store, SAMPLE, { apart: true })).added).toBe(4);
  expect((await importFile(one.store, SAMPLE, { apart: true })).added).toBe(0);
});

test('a card that was typed in is left alone, and a note that it lacks is reported', async () => {
  const { one } = await salons.twoTablets();
  await createClient(one.store, { name: 'Muessig, Testa', contact: '+491510000001' }, now());
  const { plan, added } = await importFile(one.store, SAMPLE);
  expect([added, plan.findings]).toEqual([
    2,
    [{ row: 4, kind: 'noteNotAdded', value: 'Testa Müßig' }],
  ]);
});

test('namesakes with other birthdays or phones stay apart', async () => {
  const { one } = await salons.twoTablets();
  const file =
    'Name,Phone,Birthday\nAl Bo,555 111,1990-01-01\nAl Bo,555 111,2010-01-01\nAl Bo,555 222,';
  expect((await importFile(one.store, file)).added).toBe(3);
  expect((await importFile(one.store, file)).added).toBe(0);
});

test('an erased client comes back only on request, whichever tablet imports', async () => {
  const { user, one, other } = await salons.twoTablets();
  await importFile(one.store, SAMPLE);
  await eraseClient(one.store, (await testaOn(one)).uuid, now());
  // This tablet has heard of neither the import nor the erasure.
  await importFile(other.store, SAMPLE);
  await syncAll(one, other);
  expect(await clientsOf(other)).toHaveLength(2);

  const fresh = await salons.tabletOf(user);
  expect((await importFile(fresh.store, SAMPLE)).added).toBe(0);
  expect((await importFile(fresh.store, SAMPLE, { readd: true })).added).toBe(1);
  await syncAll(fresh, one);
  expect((await importFile(one.store, SAMPLE, { readd: true })).added).toBe(0);
  expect(await clientsOf(one)).toHaveLength(3);
});

test.for([
  ['3/4/86', '11/17/79', '1986-03-04'],
  ['03.04.1986 00:00', '17.11.1979', '1986-04-03'],
  ['3. März 1986', '', '1986-03-03'],
  ['April 3rd, 1986', '', '1986-04-03'],
  ['3 kwietnia 2006', '', '2006-04-03'],
  ['19860403', '', '1986-04-03'],
  ['31505', '', ''],
  ['31.02.1986', '', ''],
  ['2031-01-01', '', ''],
])('the birthday %s, beside "%s", is "%s"', async ([cell, beside, expected]) => {
  const { rows, findings } = await readClientFile(`Name;DOB\nAl;${cell}\nBo;${beside}`);
  expect([rows[0].birthDate, findings.length]).toEqual([expected, expected ? 0 : 1]);
});

test.for(['05/06/1990', '13/01/1990\nCy;01/13/1990'])(
  'a date order that the file does not prove is asked about',
  async (others) => {
    const file = `Name;DOB\nAl;03/04/1986\nBo;${others}`;
    expect(await readClientFile(file)).toMatchObject({ rows: [], ambiguousDate: '03/04/1986' });
    expect((await readClientFile(file, 'monthFirst')).rows[0].birthDate).toBe('1986-03-04');
  },
);

test('a column of allergies reaches the notes, under its heading', async () => {
  const { rows } = await readClientFile('Imię;Nazwisko;Alergie;Uwagi\nOla;Nowak;orzechy;rano');
  expect(rows).toMatchObject([{ name: 'Ola Nowak', notes: 'Alergie: orzechy\nUwagi: rano' }]);
});

test("two tablets' cards for one name or phone are pointed out, until merged or told apart", async () => {
  const { one, other } = await salons.twoTablets();
  const first = await createClient(one.store, { name: 'Ola Łęcka', phone: '601 234 567' }, now());
  const second = await createClient(other.store, { name: 'LECKA OLA' }, now());
  await createClient(other.store, { name: 'Zosia', contact: '+48601234567' }, now());
  await syncAll(one, other, one);
  const alike = async () => {
    const { rows } = await readClientList(one.store);
    const inList = rows.map(lookAlikesAmong(rows, await readCardGroups(one.store)));
    const clients = await listClients(one.store);
    const onPages = await Promise.all(clients.map((client) => findLookAlikes(one.store, client)));
    expect(onPages.flat()).toHaveLength(inList.flat().length);
    return inList.filter((others) => others.length > 0).length;
  };
  expect(await alike()).toBe(3);
  const seen = await testaOn(one);
  await editClient(one.store, { seen, wanted: { ...seen, differentFrom: [first] }, now: now() });
  expect(await alike()).toBe(2);
  await mergeCards(one.store, { one: first, other: second, now: now() });
  expect(await alike()).toBe(0);
});

test("the salon's export holds clients, records and photos, and its text stays text", async () => {
  const { one, other } = await salons.twoTablets();
  await importFile(one.store, SAMPLE);
  const { uuid } = await testaOn(one);
  await statePhotoConsent(one.store, uuid, true);
  const photo = await takePhoto(one.store, uuid);
  await one.sync();
  await one.upload();
  await takePhoto(one.store, uuid);
  const jar = await recordBatch(one.store, batchContent(uuid), now());
  await saveRecord(one.store, formulaType, { content: emptyFormula(), now: now() });
  await syncAll(one, other);

  const context = { store: other.store, api: createAccountApi(other.device, other.store), now };
  const { parts, missingPictures } = await exportSalon(context, {
    t: (key: string) => english[key] ?? key,
    nameOf: () => '',
    locale: 'de_DE',
    catalogue: starterCatalogue,
    withPictures: true,
  });
  const files = unzipSync(new Uint8Array(await new Blob(parts).arrayBuffer()));
  expect(missingPictures).toBe(1);
  expect(strFromU8(files[`pictures/${photo.uuid}.jpg`], true)).toContain(photo.mark);
  const { clients, records } = JSON.parse(strFromU8(files['salon.json']));
  expect([clients.length, records.consent.length, records.photo.length]).toEqual([3, 1, 2]);
  expect(records).toMatchObject({
    batch: [{ number: jar.number }],
    formula: [{ number: expect.any(Number), reference: referenceOf(records.formula[0].uuid) }],
  });
  expect(strFromU8(files['clients.csv'])).toContain(`;"'=siehe Karte"`);
  expect((await importFile(other.store, files['clients.csv'])).plan.knownCount).toBe(3);
});
