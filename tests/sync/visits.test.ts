import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { emptyFormula } from '@/core/domain/formula/formula';
import { addDays } from '@/core/domain/jar/shelf-life';
import { emptyVisit } from '@/core/domain/visit/visit';
import { formulaType } from '@/core/records/formula';
import { recordBatch } from '@/device/db/batches';
import { mergeCards } from '@/device/db/card-merges';
import { createClient } from '@/device/db/clients';
import { withdrawConsent } from '@/device/db/consents';
import { answerDue, listDue } from '@/device/db/due';
import { eraseClient } from '@/device/db/erasure';
import { deleteFormula, findFormula } from '@/device/db/formulas';
import { choosePdfOptions } from '@/device/db/pdf-choices';
import { listVisitsOf, saveVisit } from '@/device/db/visits';
import { saveRecord } from '@/device/db/write-records';
import { syncRecords } from '@/device/sync/records';
import { consentType } from '@/core/records/consent';
import { batchContent } from '../support/clients';
import { sampleOf } from '../support/record-samples';
import { serverForTests } from '../support/server';
import { signedInTablet } from '../support/tablet';
import { recordVisit } from '../support/visits';

const server = serverForTests();
const now = () => new Date().toISOString();
const day = (offset: number) => addDays(now().slice(0, 10), offset);
const time = (offset: number) => `${day(offset)}T12:00:00.000Z`;

async function salon() {
  const { email } = await server.addAccount('APP_USER');
  const one = await signedInTablet(email, { origin: server.url });
  const other = await signedInTablet(email, { origin: server.url });
  const { store } = one;
  return {
    store,
    other: other.store,
    sync: async () => {
      for (const { device } of [one, other, one]) await syncRecords(device);
    },
    client: (name: string) => createClient(store, { name }, now()),
    jar: (clientUuid: string, mixed: number, useBy: number) => {
      const dates = { mixedOn: day(mixed), useBy: day(useBy), formulaUuid: randomUUID() };
      return recordBatch(store, { ...batchContent(clientUuid), ...dates }, time(mixed));
    },
    formula: (clientUuid: string, made: number) =>
      saveRecord(store, formulaType, {
        content: { ...emptyFormula(), clientUuid },
        now: time(made),
      }),
  };
}

const dueOn = (store, offset = 0) => listDue(store, new Map(), day(offset));
const linesOn = async (store, offset = 0) =>
  (await dueOn(store, offset)).map(
    ({ client, dates }) => `${client.name}: ${dates.map(({ kind }) => kind).join()}`,
  );

test('a chosen review day lasts through an edit of that day, and not of a later one', async () => {
  const { store, client, formula } = await salon();
  const { uuid } = await formula(await client('Ola'), -10);
  const choose = (offset: number) =>
    choosePdfOptions(store, { uuid, options: {}, reviewOn: day(5), now: time(offset) });
  async function editOn(offset: number) {
    const { base, createdDate, ...seen } = await findFormula(store, uuid);
    const content = { ...seen, washComment: day(offset) };
    await saveRecord(store, formulaType, { uuid, base, createdDate, content, now: time(offset) });
  }
  const reviewOn = async () => (await findFormula(store, uuid)).reviewOn;
  await choose(-10);
  await editOn(-10);
  expect([await reviewOn(), await linesOn(store)]).toEqual([day(5), ['Ola: REVIEW']]);
  await editOn(0);
  expect([await reviewOn(), await linesOn(store)]).toEqual([undefined, []]);
  // By a clock that is behind.
  await choose(-1);
  expect(await reviewOn()).toBe(day(5));
});

test('the same clients are due before a sync and after it, on both tablets', async () => {
  const { store, other, sync, client, jar, formula } = await salon();
  await jar(await client('Overdue'), -40, 50);
  await jar(await client('Old jar'), -170, 2);
  await jar(await client('Both'), -25, 3);
  await formula(await client('Sheet alone'), -24);
  const { uuid } = await formula(await client('Chosen day'), -80);
  await choosePdfOptions(store, { uuid, options: {}, reviewOn: day(5), now: now() });
  const worried = await client('Came early');
  await jar(worried, -22, 50);
  await recordVisit(store, worried, { day: day(-19) });

  await jar(await client('Next week'), -20, 50);
  await jar(await client('Long gone'), -60, -15);
  const reviewed = await client('Reviewed');
  await jar(reviewed, -27, 50);
  await recordVisit(store, reviewed);
  const renewed = await client('New jar');
  await jar(renewed, -28, 1);
  await jar(renewed, -1, 50);
  const erased = await client('Erased');
  await jar(erased, -28, 1);
  await eraseClient(store, erased, now());

  const expected = [
    'Overdue: REVIEW',
    'Old jar: USE_BY',
    'Both: REVIEW,USE_BY',
    'Sheet alone: REVIEW',
    'Chosen day: REVIEW',
    'Came early: REVIEW',
  ];
  expect(await linesOn(store)).toEqual(expected);
  await sync();
  expect([await linesOn(store), await linesOn(other)]).toEqual([expected, expected]);
});

test('later and done reach the other tablet, where done wins until it is undone', async () => {
  const { store, other, sync, client, jar } = await salon();
  await jar(await client('Ola'), -170, -13);
  await sync();
  const [due] = await dueOn(store);
  await answerDue(store, due, { laterOn: day(7), now: now() });
  await sync();
  expect([await linesOn(other, 6), await linesOn(other, 7)]).toEqual([[], ['Ola: USE_BY']]);

  const undo = await answerDue(other, due, { laterOn: null, now: now() });
  await sync();
  expect(await linesOn(store, 7)).toEqual([]);
  await undo(now());
  await sync();
  expect(await linesOn(store, 7)).toEqual(['Ola: USE_BY']);
});

test('a correction replaces a visit, and none is saved empty, without consent or after an erasure', async () => {
  const { store, other, sync, client } = await salon();
  const clientUuid = await client('Ola');
  const save = (note: string, seen?) =>
    saveVisit(store, { visit: { ...emptyVisit(clientUuid, day(0)), note }, seen, now: now() });
  expect([await save(' '), await save('Frist')]).toEqual(['empty', 'saved']);
  await sync();
  const [seen] = await listVisitsOf(store, clientUuid);
  await save('First', seen);
  await sync();
  expect(await listVisitsOf(other, clientUuid)).toMatchObject([
    { note: 'First', createdDate: seen.createdDate },
  ]);

  const { language, wording } = sampleOf(consentType, { mark: 'A form' });
  await withdrawConsent(store, {
    clientUuid,
    purpose: 'healthData',
    language,
    wording,
    now: now(),
  });
  expect(await save('Second')).toBe('noConsent');
  await eraseClient(store, clientUuid, now());
  expect(await save('Third')).toBe('erased');
});

test('who is due follows merged cards, and unsent changes to synced formulas', async () => {
  const { store, sync, client, jar, formula } = await salon();
  const [first, second] = [await client('Ola'), await client('Ola')];
  await jar(first, -28, 50);
  await jar(second, -100, 1);
  const [ewa, iga] = [await client('Ewa'), await client('Iga')];
  const moved = await formula(ewa, -24);
  const deleted = await formula(await client('Uma'), -23);
  await sync();
  expect(await linesOn(store)).toEqual([
    'Ola: REVIEW',
    'Ola: USE_BY',
    'Ewa: REVIEW',
    'Uma: REVIEW',
  ]);

  await mergeCards(store, { one: first, other: second, now: now() });
  const seen = await findFormula(store, moved.uuid);
  const content = { ...emptyFormula(), clientUuid: iga };
  await saveRecord(store, formulaType, { ...seen, content, now: time(-24) });
  await deleteFormula(store, await findFormula(store, deleted.uuid), now());
  const expected = ['Ola: REVIEW', 'Iga: REVIEW'];
  expect(await linesOn(store)).toEqual(expected);
  await sync();
  expect(await linesOn(store)).toEqual(expected);
});
