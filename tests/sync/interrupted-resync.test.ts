import { expect, test } from 'vitest';
import { getChanges } from '@/core/contract/changes';
import { saveFormula } from '@/core/contract/formulas';
import { newDraft, saveDraft } from '@/device/db/drafts';
import { listFormulas } from '@/device/db/formulas';
import { createAccountApi } from '@/device/session/tokens';
import { deliver } from '@/device/sync/deliver';
import { pull } from '@/device/sync/pull';
import { syncRecords } from '@/device/sync/records';
import { keyedSave } from '../support/formulas';
import { serverForTests } from '../support/server';
import { signedInTablet } from '../support/tablet';

const server = serverForTests();
const now = () => new Date().toISOString();

test('an answer that is repeated in the middle of a resync makes no copy', async () => {
  const user = await server.signIn();
  let cutsAfterFirstPage = true;
  const { device, store } = await signedInTablet(user.email, {
    origin: server.url,
    fetch(input) {
      const request = input as Request;
      if (!cutsAfterFirstPage || request.method !== 'GET') return fetch(request);
      if (request.url.includes('since=')) return Promise.reject(new TypeError('Failed to fetch'));
      return fetch(Object.assign(new URL(request.url), { search: 'pageSize=1' }), {
        headers: request.headers,
      });
    },
  });
  const api = createAccountApi(device, store);

  // The save arrives and its answer is lost. Then someone else edits the formula.
  await saveDraft(store, newDraft(now()), { asNew: false, now: now() });
  const [entry] = await store.outbox.toArray();
  const receipt = await deliver({ store, api, now }, entry, (await user.call(getChanges)).salon);
  await user.call(
    saveFormula,
    keyedSave({ uuid: entry.uuid, stamp: receipt?.record.stamp, washComment: 'later' }),
  );
  await expect(pull({ store, api, now })).rejects.toThrow('got no answer');

  cutsAfterFirstPage = false;
  await syncRecords(device);
  expect(await listFormulas(store)).toMatchObject([{ washComment: 'later', state: 'synced' }]);
});
