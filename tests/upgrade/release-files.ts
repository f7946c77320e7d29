import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import { getChanges } from '@/core/contract/changes';
import { getEvaluationData, toCatalogue } from '@/core/contract/evaluations';
import { getUser } from '@/core/contract/user';
import { cardMergeType } from '@/core/records/card-merge';
import { consentType } from '@/core/records/consent';
import { lotCorrectionType } from '@/core/records/lot-correction';
import { photoType } from '@/core/records/photo';
import { priceTermsType, priceType, saleType } from '@/core/records/prices';
import { patchTestType, reactionType } from '@/core/records/reaction';
import { recallCallType } from '@/core/records/recall-call';
import { reminderType } from '@/core/records/reminder';
import { shelfNoteType } from '@/core/records/shelf-note';
import { visitType } from '@/core/records/visit';
import type { AccountStore } from '@/device/db/account-store';
import { listBatches } from '@/device/db/batches';
import { exportClient } from '@/device/db/client-export';
import { listClients } from '@/device/db/clients';
import { listConflicts } from '@/device/db/conflicts';
import { listUnsavedDrafts } from '@/device/db/drafts';
import { listFormulas } from '@/device/db/formulas';
import { listRecords } from '@/device/db/read-records';
import { readProgress } from '@/features/mixing/progress';
import type { createHttpClient } from '../support/http-client';

const FOLDER = 'tests/upgrade/releases';

export const listReleases = () => readdirSync(FOLDER);

export function writeRelease(name: string, { server, device, seen, unsentWork, client }) {
  mkdirSync(`${FOLDER}/${name}`);
  writeFileSync(`${FOLDER}/${name}/server.sqlite.gz`, gzipSync(server));
  // The structured clone format, which is what IndexedDB stores, and which later Nodes still read.
  writeFileSync(`${FOLDER}/${name}/device.clone.gz`, gzipSync(serialize(device)));
  writeFileSync(`${FOLDER}/${name}/seen.json.gz`, gzipSync(JSON.stringify(seen)));
  writeFileSync(`${FOLDER}/${name}/unsent-work.json.gz`, gzipSync(unsentWork));
  writeFileSync(`${FOLDER}/${name}/client.json.gz`, gzipSync(client));
}

export function readRelease(name: string) {
  const read = (file: string) => gunzipSync(readFileSync(`${FOLDER}/${name}/${file}.gz`));
  const hasExports = existsSync(`${FOLDER}/${name}/unsent-work.json.gz`);
  return {
    exports: hasExports && {
      unsentWork: read('unsent-work.json').toString(),
      client: read('client.json').toString(),
    },
    server: read('server.sqlite'),
    device: deserialize(read('device.clone')),
    /** What its user saw, on the server and on the tablet, and when. */
    seen: JSON.parse(read('seen.json').toString()),
  };
}

export const viewOfServer = async ({ call }: ReturnType<typeof createHttpClient>) => ({
  user: await call(getUser),
  catalogue: await call(getEvaluationData),
  changes: (await call(getChanges)).changes,
});

export async function viewOfTablet(store: AccountStore) {
  const formulas = await listFormulas(store);
  const conflicts = await listConflicts(store);
  const jars = formulas.map(async ({ uuid }) => ({ uuid, ...(await readProgress(store, uuid)) }));
  return {
    formulas,
    drafts: await listUnsavedDrafts(store),
    clients: await listClients(store),
    batches: await listBatches(store),
    photos: await listRecords(store, photoType),
    pictures: (await store.attachmentBytes.toArray()).map((bytes) =>
      Buffer.from(bytes).toString('base64'),
    ),
    reactions: await listRecords(store, reactionType),
    patchTests: await listRecords(store, patchTestType),
    lotCorrections: await listRecords(store, lotCorrectionType),
    shelfNotes: await listRecords(store, shelfNoteType),
    priceTerms: await listRecords(store, priceTermsType),
    prices: await listRecords(store, priceType),
    sales: await listRecords(store, saleType),
    cardMerges: await listRecords(store, cardMergeType),
    consents: await listRecords(store, consentType),
    recallCalls: await listRecords(store, recallCallType),
    reminders: await listRecords(store, reminderType),
    visits: await listRecords(store, visitType),
    conflicts: conflicts.map(({ kind, uuid, copyUuid }) => ({ kind, uuid, copyUuid })),
    halfMixed: (await Promise.all(jars)).filter(({ ticks }) => ticks.length > 0),
  };
}

/** A client's export, with text keys for names, so that no change of wording alters it. */
export async function clientFile(store: AccountStore, uuid: string) {
  const catalogue = toCatalogue(await store.state.get('evaluationData'));
  return exportClient(store, uuid, { catalogue, nameOf: (entry) => entry.nameKey });
}
