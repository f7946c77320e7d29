import { expect, test } from 'vitest';
import { getReactionReports, getReportedLots } from '@/core/contract/reaction-reports';
import { createRecall, endRecall } from '@/core/contract/recalls';
import { reportOf } from '@/core/domain/reaction/report';
import { reactionType } from '@/core/records/reaction';
import { reminderType } from '@/core/records/reminder';
import { recordBatch } from '@/device/db/batches';
import { createClient } from '@/device/db/clients';
import { eraseClient } from '@/device/db/erasure';
import { correctLots } from '@/device/db/lot-corrections';
import { reportReaction, withdrawReport } from '@/device/db/reactions';
import { deleteRecord, saveRecord } from '@/device/db/write-records';
import { readCase } from '@/entities/reaction/read-case';
import { severeReportJob } from '@server/records/reactions/mail-job';
import { batchContent } from '../support/clients';
import { mailsTo } from '../support/mailbox';
import { recordReaction } from '../support/reactions';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';

const salons = salonsForTests();
const today = now().slice(0, 10);

async function mixJar({ store }: Tablet, lot: string, mixedOn = today) {
  const details = { name: 'Zofia Secret', contact: 'secret@example.com' };
  const clientUuid = await createClient(store, details, now());
  return recordBatch(store, { ...batchContent(clientUuid, lot), mixedOn }, now());
}

async function react({ store }: Tablet, jar, severity = 'MILD') {
  const { uuid: batchUuid, clientUuid, components, mixedOn } = jar;
  const more = { batchUuid, components, mixedOn, noticedOn: today, severity, note: 'A secret' };
  return { uuid: await recordReaction(store, clientUuid, more), now: now() };
}

async function brand() {
  const admin = await salons.server.signIn('ADMIN');
  return {
    inbox: async (search: string, productId?: number) =>
      (await admin.call(getReactionReports, { query: { search, ...(productId && { productId }) } }))
        .reports,
    lots: async (pattern: RegExp) =>
      (await admin.call(getReportedLots)).filter(({ lot }) => pattern.test(lot)),
    mails: async () => {
      await salons.server.runJobs(severeReportJob.name);
      return mailsTo(salons.server, admin.email);
    },
    /** As it is on the wire, before a schema drops unknown fields. */
    raw: async (endpoint) =>
      Buffer.from((await admin.send(endpoint, { query: {} })).bytes).toString(),
  };
}

test('a report goes only when sent, and once, with nothing that leads to the client', async () => {
  const { user, one, other } = await salons.twoTablets();
  const { inbox, mails, raw } = await brand();
  const jar = await mixJar(one, 'A-100');
  const reaction = await react(one, jar, 'SEVERE');
  await reportReaction(one.store, await react(one, await mixJar(one, 'A-200')));
  await syncAll(one, other);
  expect(await inbox('A-100')).toEqual([]);
  expect(await mails()).toEqual([]);

  for (const { store } of [one, other, one]) await reportReaction(store, reaction);
  await one.sync();
  await mails();
  await other.sync();
  expect(await inbox('a 100')).toHaveLength(1);
  const sent = await mails();
  expect(sent).toMatchObject([{ link: expect.stringMatching(/\/admin\/reaction-reports$/) }]);
  expect(JSON.parse(await raw(getReactionReports)).reports[0]).toEqual({
    id: expect.any(Number),
    receivedOn: today,
    products: [{ productId: 1, lot: 'A-100' }],
    mixedOn: today,
    noticedOn: today,
    symptoms: ['REDNESS'],
    severity: 'SEVERE',
  });
  const seen = (await raw(getReactionReports)) + (await raw(getReportedLots)) + sent[0].html;
  expect(seen).not.toMatch(/secret|salonId|[\da-f]{8}-[\da-f]{4}/i);
  for (const trace of [jar.number, user.email]) expect(seen).not.toContain(trace);
});

test.each([
  ['withdrawing', ({ store }, reaction) => withdrawReport(store, reaction)],
  ['deleting', ({ store }, seen) => deleteRecord(store, reactionType, { seen, now: now() })],
  ['erasing', ({ store }, _reaction, jar) => eraseClient(store, jar.clientUuid, now())],
])('%s ends a report, and a late tablet does not bring it back', async (lot, end) => {
  const { one, other } = await salons.twoTablets();
  const { inbox, lots } = await brand();
  const jar = await mixJar(one, lot);
  const reaction = await react(one, jar);
  await syncAll(one, other);
  for (const { store } of [one, other]) await reportReaction(store, reaction);
  await one.sync();
  expect(await inbox(lot)).toHaveLength(1);

  await end(one, reaction, jar);
  await syncAll(one, other);
  expect([await inbox(lot), await lots(new RegExp(lot))]).toEqual([[], []]);
  const rows = salons.server.db.selectFrom('reactionReports').selectAll();
  expect(await rows.where('batchUuid', '=', jar.uuid).execute()).toEqual([]);
});

test('a lot is flagged by its reported jars of the past year, under the lots in force', async () => {
  const { one } = await salons.twoTablets();
  const { inbox, lots } = await brand();
  const report = async (jar) => reportReaction(one.store, await react(one, jar));
  for (const lot of ['B-77', 'b77', 'B 77', 'B-77']) await report(await mixJar(one, lot));
  const mistyped = await mixJar(one, 'B-11');
  await report(mistyped);
  await report(mistyped);
  await correctLots(one.store, { batchUuid: mistyped.uuid, lots: { 1: 'B-77' }, now: now() });
  await mixJar(one, 'B-77');
  await report(await mixJar(one, 'B-77', '2020-01-01'));
  await report(await mixJar(one, 'B-88'));
  for (let jar = 0; jar < 9; jar++) await mixJar(one, 'B-88');
  await one.sync();

  expect(await lots(/^B/i)).toMatchObject([
    { productId: 1, jars: 6, reportedJars: 5, isFlagged: true },
    { lot: 'B-88', jars: 10, reportedJars: 1, isFlagged: false },
  ]);
  expect(await inbox('B77')).toHaveLength(7);
  expect(JSON.stringify(await inbox('B77'))).not.toContain('B-11');
});

test('a lot corrected after a report shows in the reaction, its preview and the inbox', async () => {
  const { one, other } = await salons.twoTablets();
  const { inbox } = await brand();
  const jar = await mixJar(one, 'C-11');
  const reaction = await react(one, jar);
  await reportReaction(one.store, reaction);
  await syncAll(one, other);
  await correctLots(other.store, { batchUuid: jar.uuid, lots: { 1: 'C-77' }, now: now() });
  await syncAll(other, one);

  const shown = (await readCase(one.store, reaction.uuid)).reaction;
  expect(shown.components).toMatchObject([{ lot: 'C-77', originalLot: 'C-11' }]);
  expect(await inbox('C-77')).toMatchObject([reportOf(shown)]);
  expect(await inbox('C-11')).toEqual([]);
});

test('an erased client’s reports, reminders and lots are in no table of the server', async () => {
  const { one } = await salons.twoTablets();
  async function leaveTraces(name: string, dueOn: string) {
    const jar = await mixJar(one, `${name}-typed`);
    const { uuid: batchUuid, clientUuid } = jar;
    await correctLots(one.store, { batchUuid, lots: { 1: `${name}-corrected` }, now: now() });
    await reportReaction(one.store, await react(one, jar, 'SEVERE'));
    const content = { clientUuid, dueOn, laterOn: null };
    await saveRecord(one.store, reminderType, { content, now: now() });
    return jar;
  }
  async function tracesOf({ uuid }, ...texts: string[]) {
    const everything = await salons.everything();
    const rowsIn = (table: 'jarLots' | 'reactionReports') =>
      salons.server.db.selectFrom(table).selectAll().where('batchUuid', '=', uuid).execute();
    const rows = [await rowsIn('jarLots'), await rowsIn('reactionReports')];
    return [...rows.map(({ length }) => length > 0), ...texts.map((it) => everything.includes(it))];
  }
  const [gone, kept] = [
    await leaveTraces('gone', '2031-07-19'),
    await leaveTraces('kept', '2032-08-21'),
  ];
  const ofGone = () =>
    tracesOf(gone, 'gone-typed', 'gone-corrected', 'gonecorrected', '2031-07-19');
  await one.sync();
  expect(await ofGone()).not.toContain(false);

  await eraseClient(one.store, gone.clientUuid, now());
  await one.sync();
  expect(await ofGone()).not.toContain(true);
  expect(await tracesOf(kept, 'kept-typed', 'kept-corrected', '2032-08-21')).not.toContain(false);
});

test('a reported lot shows as recalled, in any spelling, until the recall is withdrawn', async () => {
  const { one } = await salons.twoTablets();
  for (const lot of ['RC-1', 'RC-2'])
    await reportReaction(one.store, await react(one, await mixJar(one, lot)));
  await syncAll(one);
  const { lots } = await brand();
  const recalled = async () =>
    (await lots(/^RC/)).flatMap((each) => (each.isRecalled ? each.lot : []));
  const admin = await salons.server.signIn('ADMIN');
  const body = { productId: 1, lots: ['rc 1'], message: 'Stop using it.' };
  const { id } = await admin.call(createRecall, { body });
  await admin.call(endRecall, { body: { id, state: 'CLOSED' } });
  expect(await recalled()).toEqual(['RC-1']);
  await admin.call(endRecall, { body: { id, state: 'WITHDRAWN' } });
  expect(await recalled()).toEqual([]);
});

test('the reports of one product’s lot leave out another product’s lot of that name', async () => {
  const [{ one }, { inbox }] = [await salons.twoTablets(), await brand()];
  for (const productId of [1, 2, 2]) {
    const content = batchContent(await createClient(one.store, { name: 'Ola' }, now()), 'JUNE');
    const components = [{ ...content.components[0], productId }];
    const jar = await recordBatch(one.store, { ...content, components, mixedOn: today }, now());
    await reportReaction(one.store, await react(one, jar));
  }
  await one.sync();
  const counts = [await inbox('JUNE'), await inbox('JUNE', 1), await inbox('JUNE', 2)];
  expect(counts.map(({ length }) => length)).toEqual([3, 1, 2]);
});
