import { expect, test } from 'vitest';
import { disagreementsIn } from '@/core/domain/client/client-facts';
import { emptyFormula } from '@/core/domain/formula/formula';
import { giveBatchTo, listBatches, listBatchesOf, recordBatch } from '@/device/db/batches';
import { chooseClientValue, createClient, editClient, findClient } from '@/device/db/clients';
import {
  draftFromFormula,
  listUnsavedDrafts,
  newDraft,
  saveDraft,
  writeDraft,
} from '@/device/db/drafts';
import { eraseClient } from '@/device/db/erasure';
import { listFormulas } from '@/device/db/formulas';
import { listUnsent } from '@/device/db/outbox';
import type { Draft } from '@/device/db/rows';
import { syncRecords } from '@/device/sync/records';
import { deleteAccount } from '@server/identity/accounts/accounts';
import { endLogins } from '@server/identity/logins/logins';
import { batchContent } from '../support/clients';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';

const salons = salonsForTests();

const drafted = (changes: object, draft: Draft = newDraft(now())) => ({
  ...draft,
  content: { ...emptyFormula(), ...changes },
  dirty: true,
});
const save = ({ store }: Tablet, draft: Draft) =>
  saveDraft(store, draft, { asNew: false, now: now() });

async function edit({ store }: Tablet, uuid: string, changes: object) {
  const seen = await findClient(store, uuid);
  await editClient(store, { seen, wanted: { ...seen, ...changes }, now: now() });
}

async function withClient() {
  const tablets = await salons.twoTablets();
  const clientUuid = await createClient(tablets.one.store, { name: 'Ola Kos' }, now());
  await syncAll(tablets.one, tablets.other);
  return { ...tablets, clientUuid };
}

async function withColleague() {
  const { user, one, clientUuid } = await withClient();
  const colleague = await salons.server.addAccount('APP_USER');
  await salons.join(colleague, user);
  return { one, clientUuid, colleague, theirs: await salons.tabletOf(colleague) };
}

test('two contacts both stay until someone chooses, and opposite choices lose neither', async () => {
  const { one, other, clientUuid } = await withClient();
  const contacts = async ({ store }: Tablet) =>
    disagreementsIn((await findClient(store, clientUuid)).base)
      .flatMap(({ values }) => values)
      .sort();
  const choose = async ({ store }: Tablet, value: string) =>
    chooseClientValue(store, {
      seen: await findClient(store, clientUuid),
      field: 'contact',
      value,
      now: now(),
    });
  await edit(one, clientUuid, { contact: 'A' });
  await edit(other, clientUuid, { contact: 'B' });
  await syncAll(one, other, one);
  await choose(one, 'A');
  await choose(other, 'B');
  await syncAll(one, other, one);
  expect(await contacts(one)).toEqual(['A', 'B']);

  await choose(one, 'A');
  await syncAll(one, other);
  expect(await contacts(other)).toEqual([]);
  expect(await findClient(other.store, clientUuid)).toMatchObject({ contact: 'A' });
});

test('a caution can be added to a card whose notes merged past their limit', async () => {
  const { one, other, clientUuid } = await withClient();
  await edit(one, clientUuid, { notes: 'a'.repeat(4000) });
  await edit(other, clientUuid, { notes: 'b'.repeat(4000) });
  await syncAll(one, other);
  await edit(other, clientUuid, { cautionIds: [1] });
  await syncAll(other, one);
  const { notes, cautionIds } = await findClient(one.store, clientUuid);
  expect([notes.length, cautionIds]).toEqual([8001, [1]]);
});

test("a leaver keeps only drafts of their own, and none names the salon's client", async () => {
  const { one, clientUuid, colleague, theirs } = await withColleague();
  const { uuid } = await save(one, drafted({ washComment: 'advice' }));
  await syncAll(one, theirs);
  const { store } = theirs;
  await writeDraft(
    store,
    drafted({ washComment: 'edit' }, await draftFromFormula(store, uuid, now())),
  );
  await writeDraft(store, {
    ...drafted({ washComment: 'repeat', clientUuid }),
    isFromScratch: false,
  });
  await writeDraft(store, drafted({ washComment: 'own', clientUuid }));

  await salons.leave(colleague);
  await theirs.sync();
  expect(await listUnsavedDrafts(store)).toMatchObject([{ content: { washComment: 'own' } }]);
  expect(await theirs.everything()).not.toContain(clientUuid);
});

test('an erasure reaches a draft from before its formula was given to the client', async () => {
  const { one, other, clientUuid } = await withClient();
  const { uuid } = await save(one, drafted({ washComment: 'Walk-in advice' }));
  await syncAll(one, other);
  await writeDraft(other.store, await draftFromFormula(other.store, uuid, now()));
  await save(one, drafted({ clientUuid }, await draftFromFormula(one.store, uuid, now())));
  await syncAll(one, other);

  await eraseClient(one.store, clientUuid, now());
  await syncAll(one, other);
  expect(await other.everything()).not.toContain('Walk-in advice');
});

test("an erasure reaches a leaver's parked entries", async () => {
  const { one, clientUuid, colleague, theirs } = await withColleague();
  await edit(theirs, clientUuid, { notes: 'Parked' });
  await save(theirs, drafted({ clientUuid }));
  await save(theirs, drafted({ washComment: 'walk-in' }));
  await salons.leave(colleague);
  await theirs.sync();
  expect(await listUnsent(theirs.store)).toHaveLength(3);

  await eraseClient(one.store, clientUuid, now());
  await syncAll(one, theirs);
  expect(await listUnsent(theirs.store)).toMatchObject([{ payload: { washComment: 'walk-in' } }]);
  expect(await theirs.everything()).not.toMatch(new RegExp(`Ola Kos|${clientUuid}`));
});

test.for([false, true])(
  "a deleted account's tablet drops the mirror (login ended before: %s)",
  async (wasEnded) => {
    const { colleague, theirs } = await withColleague();
    const { write } = salons.server.services;
    if (wasEnded) {
      await write(null, (tx) => endLogins(tx, colleague.id));
      await syncRecords(theirs.device);
      expect(await theirs.everything()).toContain('Ola Kos');
    }
    await write(null, (tx) => deleteAccount(tx, colleague));
    await syncRecords(theirs.device);
    expect(await theirs.everything()).not.toContain('Ola Kos');
    expect(await theirs.store.state.get('login')).toMatchObject({ isDeleted: true });
  },
);

test.for([true, false])(
  'a jar and a formula that were given to a client go with them (synced first: %s)',
  async (isSynced) => {
    const { one, other, clientUuid } = await withClient();
    const draft = await save(one, drafted({}));
    const { uuid } = await recordBatch(one.store, batchContent(null, 'LOT-77'), now());
    await syncAll(one, other);
    await save(one, drafted({ clientUuid }, draft));
    await giveBatchTo(one.store, { uuid, clientUuid, now: now() });
    expect(await listBatchesOf(one.store, clientUuid)).toMatchObject([{ uuid }]);
    if (isSynced) await one.sync();

    await eraseClient(one.store, clientUuid, now());
    await syncAll(one, other);
    for (const { store } of [one, other]) {
      expect([
        await listBatches(store),
        await listFormulas(store),
        await listUnsent(store),
      ]).toEqual([[], [], []]);
    }
    expect(await salons.everything()).not.toContain('LOT-77');
  },
);

test('a jar that two tablets give to different clients stays with the first, and the other is told', async () => {
  const { one, other, clientUuid } = await withClient();
  const { uuid } = await recordBatch(one.store, batchContent(null), now());
  await syncAll(one, other);
  const second = await createClient(other.store, { name: 'Eva' }, now());
  await giveBatchTo(one.store, { uuid, clientUuid, now: now() });
  await giveBatchTo(other.store, { uuid, clientUuid: second, now: now() });
  await syncAll(one, other);
  expect(await listBatches(other.store)).toMatchObject([{ clientUuid, state: 'refused' }]);
});

test("a conflict's notice goes with its client", async () => {
  const { one, other, clientUuid } = await withClient();
  const first = await save(one, drafted({ clientUuid }));
  await syncAll(one, other);
  await save(
    other,
    drafted(
      { clientUuid, washComment: 'theirs' },
      await draftFromFormula(other.store, first.uuid, now()),
    ),
  );
  await save(one, drafted({ clientUuid, washComment: 'mine' }, first));
  await syncAll(other, one);
  expect(await one.store.notices.count()).toBe(1);

  await eraseClient(other.store, clientUuid, now());
  await syncAll(other, one);
  expect(await one.store.notices.count()).toBe(0);
});
