import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import { getChanges } from '@/core/contract/changes';
import { getEvaluationData } from '@/core/contract/evaluations';
import { getUser } from '@/core/contract/user';
import type { AccountStore } from '@/device/db/account-store';
import { listBatches } from '@/device/db/batches';
import { listClients } from '@/device/db/clients';
import { listUnsavedDrafts } from '@/device/db/drafts';
import { listFormulas } from '@/device/db/formulas';
import type { createHttpClient } from '../support/http-client';

const FOLDER = 'tests/upgrade/releases';

export const listReleases = () => readdirSync(FOLDER);

export function writeRelease(name: string, { server, device, seen }) {
  mkdirSync(`${FOLDER}/${name}`);
  writeFileSync(`${FOLDER}/${name}/server.sqlite.gz`, gzipSync(server));
  // The structured clone format, which is what IndexedDB stores, and which later Nodes still read.
  writeFileSync(`${FOLDER}/${name}/device.clone.gz`, gzipSync(serialize(device)));
  writeFileSync(`${FOLDER}/${name}/seen.json.gz`, gzipSync(JSON.stringify(seen)));
}

export function readRelease(name: string) {
  const read = (file: string) => gunzipSync(readFileSync(`${FOLDER}/${name}/${file}.gz`));
  return {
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

export const viewOfTablet = async (store: AccountStore) => ({
  formulas: await listFormulas(store),
  drafts: await listUnsavedDrafts(store),
  clients: await listClients(store),
  batches: await listBatches(store),
});
