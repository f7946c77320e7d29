import { batchType } from '@/core/records/batch';
import { clientType } from '@/core/records/client';
import type { RecordType } from '@/core/records/define-record';
import { formulaType } from '@/core/records/formula';
import { NoNetworkError, RefusalError } from '@/device/api/errors';
import type { AccountStore } from '@/device/db/account-store';
import { recordBatch } from '@/device/db/batches';
import { createClient, editClient, listClients } from '@/device/db/clients';
import { createDraftEditor } from '@/device/db/draft-editor';
import * as drafts from '@/device/db/drafts';
import { eraseClient } from '@/device/db/erasure';
import { deleteFormula } from '@/device/db/formulas';
import { exportOutbox, importOutbox } from '@/device/db/outbox-file';
import { listRecords } from '@/device/db/read-records';
import { listStored } from '@/device/db/stored-records';
import { signIn, signOut } from '@/device/session/accounts';
import { createDevice } from '@/device/session/device';
import { syncAccount } from '@/device/sync/records';
import { OLDER_REGISTRY, TEST_REGISTRY } from '../../support/record-types';
import * as released from '../../upgrade/released-device';

const today = {
  ...drafts,
  createClient,
  createDevice,
  createDraftEditor,
  deleteFormula,
  editClient,
  eraseClient,
  exportOutbox,
  importOutbox,
  listClients,
  listRecords,
  listStored,
  NoNetworkError,
  recordBatch,
  RefusalError,
  signIn,
  signOut,
  syncAccount,
  types: TEST_REGISTRY,
};

async function listReleased(store: AccountStore, type: RecordType) {
  if (type === formulaType) return released.listFormulas(store);
  if (type === batchType) return released.listBatches(store);
  return (await released.listClients(store)).map((client) => ({ ...client, ...client.base }));
}

/** The code that a tablet can run. */
export const RELEASES = {
  today,
  /** Today's engine, with schemas that lack a field and a kind of list item. */
  olderSchemas: { ...today, types: OLDER_REGISTRY },
  '0.2.0': {
    ...released,
    listRecords: listReleased,
    listStored: listReleased,
    types: [clientType, formulaType, batchType],
  } as typeof today,
};
export type Release = keyof typeof RELEASES;
