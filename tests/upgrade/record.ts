import { join } from 'node:path';
import Database from 'better-sqlite3';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { toCatalogue } from '@/core/contract/evaluations';
import { inUse } from '@/core/domain/catalogue/catalogue';
import { contentOf, DEFAULT_PDF_OPTIONS } from '@/core/domain/formula/formula';
import type { AccountStore } from '@/device/db/account-store';
import { recordBatch } from '@/device/db/batches';
import { createClient, editClient, listClients } from '@/device/db/clients';
import { newDraft, saveDraft, writeDraft } from '@/device/db/drafts';
import { eraseClient } from '@/device/db/erasure';
import { deleteFormula, listFormulas } from '@/device/db/formulas';
import { enqueuePdfEvent } from '@/device/db/outbox';
import { syncRecords } from '@/device/sync/records';
import { refreshReferenceData } from '@/device/sync/reference-data';
import { startTestServer } from '../support/server';
import { signedInTablet } from '../support/tablet';
import { dumpIndexedDb } from './indexed-db-dump';
import { viewOfServer, viewOfTablet, writeRelease } from './release-files';

const RELEASE = process.env.RECORD_RELEASE ?? '';
const now = () => new Date().toISOString();

/** Queues an outbox entry of every kind, and leaves a draft. */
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
  await recordBatch(store, { ...batch, language: 'en_GB' }, now());

  const doomed = await save(draftOf({ washComment: `${label}, to delete` }));
  const formulas = await listFormulas(store);
  await deleteFormula(
    store,
    formulas.find((formula) => formula.uuid === doomed.uuid),
    now(),
  );
  await eraseClient(store, await createClient(store, { name: 'To erase' }, now()), now());
  await writeDraft(store, { ...draftOf({ readyComment: `${label}, unfinished` }), dirty: true });
}

test('records what this release stores', async ({ onTestFinished }) => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const user = await server.signIn('APP_USER', { name: 'Łucja' });
  const indexedDB = new IDBFactory();
  let losesReplies = false;
  const { device, store } = await signedInTablet(user.email, {
    origin: server.url,
    storage: { indexedDB, IDBKeyRange },
    async fetch(request) {
      const reply = await fetch(request);
      return losesReplies ? Response.error() : reply;
    },
  });
  await refreshReferenceData(device);
  await work(store, 'synced');
  await syncRecords(device);
  await work(store, 'waiting');
  // The first entry is then on the server, and still in the outbox.
  losesReplies = true;
  await expect(syncRecords(device)).rejects.toThrow('not our server');

  const views = { server: await viewOfServer(user), tablet: await viewOfTablet(store) };
  const file = new Database(join(server.database.dataDir, 'mixtura.sqlite'), { readonly: true });
  writeRelease(RELEASE, {
    server: file.serialize(),
    device: await dumpIndexedDb(indexedDB),
    seen: { at: now(), uid: user.uid, email: user.email, ...views },
  });
  file.close();
});
