import { join } from 'node:path';
import Database from 'better-sqlite3';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { toCatalogue } from '@/core/contract/evaluations';
import { inUse } from '@/core/domain/catalogue/catalogue';
import { contentOf, DEFAULT_PDF_OPTIONS } from '@/core/domain/formula/formula';
import type { AccountStore } from '@/device/db/account-store';
import { listBatches, recordBatch } from '@/device/db/batches';
import { mergeCards } from '@/device/db/card-merges';
import { createClient, editClient, listClients } from '@/device/db/clients';
import { draftFromFormula, newDraft, saveDraft, writeDraft } from '@/device/db/drafts';
import { eraseClient } from '@/device/db/erasure';
import { deleteFormula, findFormula, listFormulas } from '@/device/db/formulas';
import { enqueuePdfEvent } from '@/device/db/outbox';
import { exportOutbox } from '@/device/db/outbox-file';
import { syncRecords } from '@/device/sync/records';
import { refreshReferenceData } from '@/device/sync/reference-data';
import { uploadForAll } from '@/device/sync/uploads';
import { editProgress } from '@/features/mixing/progress';
import { signConsent } from '../support/consents';
import { statePhotoConsent, takePhoto } from '../support/photos';
import { recordReaction } from '../support/reactions';
import { recordRecallCall } from '../support/recalls';
import { startTestServer } from '../support/server';
import { keepShelfAndPrices } from '../support/shelf';
import { signedInTablet } from '../support/tablet';
import { dumpIndexedDb } from './indexed-db-dump';
import { recordReminder, recordVisit } from '../support/visits';
import { clientFile, viewOfServer, viewOfTablet, writeRelease } from './release-files';

type Tablet = Awaited<ReturnType<typeof signedInTablet>>;

const RELEASE = process.env.RECORD_RELEASE ?? '';
const now = () => new Date().toISOString();

async function mergeSecondCard(store: AccountStore, one: string) {
  const other = await createClient(store, { name: 'Second card' }, now());
  expect(await mergeCards(store, { one, other, now: now() })).toBe('merged');
}

/** Queues an outbox entry of every kind, and leaves a draft and a half-mixed jar. */
async function work(store: AccountStore, label: string) {
  const catalogue = toCatalogue(await store.state.get('evaluationData'));
  const first = (kind: string) => inUse(catalogue.products).find((entry) => entry.kind === kind).id;
  const save = (draft) => saveDraft(store, draft, { asNew: false, now: now() });
  const draftOf = (fields) => ({ ...newDraft(now()), content: contentOf(fields) });

  const saved = await save(draftOf({ washComment: `${label}, first version` }));
  const [cautionId] = catalogue.cautions.keys();
  const clientUuid = await createClient(store, { name: `Client ${label}` }, now());
  const [seen] = await listClients(store);
  await editClient(store, { seen, wanted: { ...seen, cautionIds: [cautionId] }, now: now() });
  await signConsent(store, clientUuid, { details: { phone: '555 0101' } });
  const content = contentOf({
    clientUuid,
    skinIndicatorWithPriorityDtos: [{ skinIndicatorId: inUse(catalogue.indicators)[0].id }],
    washProducts: [{ productId: first('CLEANING') }],
    washComment: `${label}: zażółć gęślą jaźń`,
    specialMixedProducts: {
      baseProducts: [{ productId: first('BASE'), volume: 44 }],
      activeProducts: [{ productId: first('ACTIVE'), volume: 1.5 }],
    },
    pdfOptions: DEFAULT_PDF_OPTIONS,
  });
  const { uuid } = await save({ ...saved, content });
  await enqueuePdfEvent(store, { uuid, event: 'GENERATED', queuedAt: now() });
  const components = [
    { productId: first('BASE'), role: 'BASE', name: 'Base', volume: 44, lot: 'L1' },
  ];
  const batch = { formulaUuid: uuid, clientUuid, mixedOn: now().slice(0, 10), components };
  await keepShelfAndPrices(store, await recordBatch(store, { ...batch, language: 'en_GB' }, now()));
  await statePhotoConsent(store, clientUuid, true);
  await takePhoto(store, clientUuid);
  await recordReaction(store, clientUuid);
  await recordVisit(store, clientUuid, { note: label });
  await recordReminder(store, clientUuid);
  await recordRecallCall(store, clientUuid);
  await mergeSecondCard(store, clientUuid);
  await editProgress(store, uuid, () => ({
    jarBaseSize: 30,
    ticks: [`BASE:0:${first('BASE')}:26.5`],
    lots: { [first('BASE')]: `Lot ${label}` },
  }));

  const doomed = await save(draftOf({ washComment: `${label}, to delete` }));
  const formulas = await listFormulas(store);
  await deleteFormula(
    store,
    formulas.find((formula) => formula.uuid === doomed.uuid),
    now(),
  );
  await eraseClient(store, await createClient(store, { name: 'To erase' }, now()), now());
  await writeDraft(store, { ...draftOf({ readyComment: `${label}, unfinished` }), dirty: true });
  return clientUuid;
}

async function saveComment(store: AccountStore, draft, washComment: string, clientUuid = null) {
  const content = { ...draft.content, washComment, clientUuid };
  return (await saveDraft(store, { ...draft, content }, { asNew: false, now: now() })).uuid;
}

/** Leaves both kinds of notice: an edit and a delete each meet another tablet's edit. */
async function meetConflicts(tablet: Tablet, other: Tablet) {
  const edit = async ({ store }: Tablet, uuid: string, comment: string) =>
    saveComment(store, await draftFromFormula(store, uuid, now()), comment);
  const edited = await saveComment(tablet.store, newDraft(now()), 'To edit twice');
  const deleted = await saveComment(tablet.store, newDraft(now()), 'To delete too late');
  await syncRecords(tablet.device);
  await syncRecords(other.device);
  await edit(other, edited, 'Edited there');
  await edit(other, deleted, 'Still needed');
  await syncRecords(other.device);
  await edit(tablet, edited, 'Edited here');
  await deleteFormula(tablet.store, await findFormula(tablet.store, deleted), now());
  await syncRecords(tablet.device);
}

/** Queues one new record of each type. */
async function workToRefuse(store: AccountStore) {
  const clientUuid = await createClient(store, { name: 'Client refused' }, now());
  await signConsent(store, clientUuid);
  const formulaUuid = await saveComment(store, newDraft(now()), 'refused', clientUuid);
  const [{ components, mixedOn, language }] = await listBatches(store);
  const jar = { formulaUuid, clientUuid, components, mixedOn, language };
  await keepShelfAndPrices(store, await recordBatch(store, jar, now()));
  await statePhotoConsent(store, clientUuid, true);
  await takePhoto(store, clientUuid);
  await recordReaction(store, clientUuid);
  await recordVisit(store, clientUuid);
  await recordReminder(store, clientUuid);
  await recordRecallCall(store, clientUuid);
  await mergeSecondCard(store, clientUuid);
}

test('records what this release stores', async ({ onTestFinished }) => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const user = await server.signIn('APP_USER', { name: 'Łucja' });
  const indexedDB = new IDBFactory();
  let spoilsBodies = false;
  let losesReplies = false;
  const tablet = await signedInTablet(user.email, {
    origin: server.url,
    storage: { indexedDB, IDBKeyRange },
    async fetch(request) {
      const isSave = request.method === 'POST' && !request.url.endsWith('/erased');
      const isSpoilt = spoilsBodies && isSave;
      const spoilt = { method: 'POST', body: '{"uuid":0}' };
      const reply = await fetch(isSpoilt ? new Request(request, spoilt) : request);
      return losesReplies ? Response.error() : reply;
    },
  });
  const { device, store } = tablet;
  await refreshReferenceData(device);
  await work(store, 'synced');
  await syncRecords(device);
  await uploadForAll(device);
  await meetConflicts(tablet, await signedInTablet(user.email, { origin: server.url }));

  // The server refuses these, so they are parked. Sent again as they are stored, they would pass.
  await workToRefuse(store);
  spoilsBodies = true;
  await syncRecords(device);
  spoilsBodies = false;

  const clientUuid = await work(store, 'waiting');
  // The first entry is then on the server, and still in the outbox.
  losesReplies = true;
  await expect(syncRecords(device)).rejects.toThrow();

  const views = { server: await viewOfServer(user), tablet: await viewOfTablet(store) };
  const { formulas, clients, batches, conflicts, halfMixed, drafts } = views.tablet;
  for (const records of [formulas, clients, batches, views.tablet.photos, views.tablet.consents]) {
    const states = new Set(records.map(({ state }) => state));
    expect(states).toEqual(new Set(['synced', 'waiting', 'refused']));
  }
  expect(conflicts.map(({ kind }) => kind)).toEqual(['copied', 'deleteOverruled']);
  expect([halfMixed.length, drafts.length]).toEqual([2, 2]);

  const file = new Database(join(server.database.dataDir, 'mixtura.sqlite'), { readonly: true });
  writeRelease(RELEASE, {
    server: file.serialize(),
    device: await dumpIndexedDb(indexedDB),
    seen: { at: now(), uid: user.uid, email: user.email, ...views },
    unsentWork: await exportOutbox(store),
    client: await clientFile(store, clientUuid),
  });
  file.close();
});
