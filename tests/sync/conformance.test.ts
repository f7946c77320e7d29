import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { saveRecord as sharedRoute } from '@/core/contract/records';
import { clientType } from '@/core/records/client';
import { contentIn, type RecordType } from '@/core/records/define-record';
import { isVersioned, merged } from '@/core/records/merging';
import { exportClient } from '@/device/db/client-export';
import { readCopyMarks } from '@/device/db/conflicts';
import { eraseClient } from '@/device/db/erasure';
import { listEntries } from '@/device/db/outbox';
import { exportOutbox, importOutbox } from '@/device/db/outbox-file';
import { findRecord, listRecordsNaming } from '@/device/db/read-records';
import { deleteRecord, saveRecord } from '@/device/db/write-records';
import { signOut } from '@/device/session/accounts';
import { newKey } from '../support/formulas';
import { sampleOf, TEST_REGISTRY } from '../support/record-types';
import { now, salonsForTests, syncAll, type Tablet } from '../support/salon';
import { starterCatalogue } from '../support/starter-catalogue';

// What the engine promises of every registered type, the tests' own three among them.

const salons = salonsForTests();
const newMark = () => `mark-${randomUUID().slice(0, 8)}`;

type Refs = Record<string, string>;

/** Creates a record, or edits the one with `uuid` as the tablet shows it. */
async function save(
  { store }: Tablet,
  type: RecordType,
  options: { refs?: Refs; uuid?: string } = {},
) {
  const { refs, uuid } = options;
  const content = sampleOf(type, { mark: newMark(), refs });
  const seen = uuid === undefined ? undefined : await findRecord(store, type, uuid);
  const saved = await saveRecord(store, type, { ...seen, content, now: now() });
  return { uuid: saved?.uuid ?? '', content };
}

/** A record, after one of each type that it can name. */
async function saveWithParents(tablet: Tablet, type: RecordType) {
  const refs: Refs = {};
  for (const parent of TEST_REGISTRY.filter((each) => Object.values(type.refs).includes(each))) {
    refs[parent.type] = (await save(tablet, parent, { refs })).uuid;
  }
  return { refs, ...(await save(tablet, type, { refs })) };
}

test('each type has a name of its own, and stands after the types that it names', () => {
  expect(new Set(TEST_REGISTRY.map(({ type }) => type)).size).toBe(TEST_REGISTRY.length);
  for (const [index, { refs, schema }] of TEST_REGISTRY.entries()) {
    expect(TEST_REGISTRY.slice(0, index)).toEqual(expect.arrayContaining(Object.values(refs)));
    expect(Object.keys(schema.entries)).toEqual(expect.arrayContaining(Object.keys(refs)));
  }
});

describe.each(TEST_REGISTRY.map((type) => [type.type, type] as const))('a %s', (_name, type) => {
  const targets = Object.values(type.refs);
  const hasClient = targets.includes(clientType);
  const isUsersWork = !type.isBookkeeping;

  test('shows at once, and reaches another tablet whole and once, though replies are lost', async () => {
    const { one, other } = await salons.twoTablets();
    const { uuid, content } = await saveWithParents(one, type);
    expect(await one.shown(type)).toEqual({ [uuid]: content });

    const answered = new Set<string>();
    one.carry = async ({ body }, send) => {
      const reply = await send();
      if (!body.includes(uuid) || answered.has(body)) return reply;
      answered.add(body);
      throw new TypeError('Failed to fetch');
    };
    await expect(one.sync()).rejects.toThrow('got no answer');
    await syncAll(one, other);
    expect(await other.shown(type)).toEqual({ [uuid]: content });
    expect(await findRecord(one.store, type, uuid)).toMatchObject({ state: 'synced' });
  });

  test(`follows the rule ${type.merge} when two tablets write it`, async () => {
    const { one, other } = await salons.twoTablets();
    const { uuid, refs, content } = await saveWithParents(one, type);
    await syncAll(one, other);
    const first = (await save(one, type, { uuid, refs })).content;
    const second = (await save(other, type, { uuid, refs })).content;
    await syncAll(one, other, one);

    const [copyUuid] = (await readCopyMarks(one.store)).keys();
    const expected = {
      immutable: () => ({ [uuid]: content }),
      mergeFacts: () => ({ [uuid]: merged(type, merged(type, content, second), first) }),
      copyOnConflict: () => ({ [uuid]: first, [copyUuid]: second }),
    }[type.merge]();
    expect(await one.shown(type)).toEqual(expected);
    expect(await other.shown(type)).toEqual(expected);
    const isRefused = type.merge === 'immutable' && isUsersWork;
    expect(await listEntries(other.store)).toHaveLength(isRefused ? 1 : 0);
  });

  test.for(targets.filter(isVersioned))(
    'follows the $type that it names into a copy',
    async (target) => {
      const { one, other } = await salons.twoTablets();
      const earlier = await saveWithParents(one, type);
      const { refs } = earlier;
      await syncAll(one, other);
      await save(other, target, { uuid: refs[target.type], refs });
      await save(one, target, { uuid: refs[target.type], refs });
      const later = await save(one, type, { refs });
      await syncAll(other, one, other);

      const [copyUuid] = (await readCopyMarks(other.store)).keys();
      const naming = async (uuid: string) =>
        (await listRecordsNaming(other.store, type, uuid)).map((record) => record.uuid);
      expect(await naming(copyUuid)).toEqual([later.uuid]);
      expect(await naming(refs[target.type])).toEqual([earlier.uuid]);
    },
  );

  test('comes back after a restore, from any tablet that holds it', async () => {
    const { user, one, other } = await salons.twoTablets();
    const restore = await salons.backUp();
    const { uuid, content } = await saveWithParents(one, type);
    await syncAll(one, other);
    await restore();
    await syncAll(other, one);
    expect(await (await salons.tabletOf(user)).shown(type)).toEqual({ [uuid]: content });
    expect(await listEntries(one.store)).toEqual([]);
  });

  test.runIf(isUsersWork)('travels in a file of unsent work, and arrives once', async () => {
    const { one, other } = await salons.twoTablets();
    const { uuid, content } = await saveWithParents(one, type);
    await importOutbox(other.store, new Blob([await exportOutbox(one.store)]));
    await syncAll(other, one, other);
    expect(await other.shown(type)).toEqual({ [uuid]: content });
    expect(await listEntries(one.store)).toEqual([]);
  });

  test('leaves the tablet at a logout, unless it still waits', async () => {
    const { one } = await salons.twoTablets();
    const synced = await saveWithParents(one, type);
    await one.sync();
    const waiting = await saveWithParents(one, type);
    await signOut(one.device, one.store);
    expect(await one.shown(type)).toEqual({ [waiting.uuid]: waiting.content });

    await one.signIn();
    await one.sync();
    expect(Object.keys(await one.shown(type)).sort()).toEqual([synced.uuid, waiting.uuid].sort());
  });

  test("is out of a stranger's reach, comes along into a salon, and stays there", async () => {
    const [guest, host] = [await salons.twoTablets(), await salons.twoTablets()];
    const { uuid, content } = await saveWithParents(guest.one, type);
    await syncAll(guest.one, host.one);
    expect(await host.one.shown(type)).toEqual({});
    const stranger = await salons.server.logInAs(host.user.email);
    const body = { ...content, uuid, createdDate: now() };
    const request = { headers: newKey(), query: { type: type.type }, body };
    expect((await stranger.send(type.ownRoutes?.save ?? sharedRoute, request)).status).toBe(404);

    await salons.join(guest.user, host.user);
    await salons.leave(guest.user);
    await syncAll(guest.one, host.one);
    expect(await host.one.shown(type)).toEqual({ [uuid]: content });
    expect(await guest.one.shown(type)).toEqual({});
  });

  test.runIf(type !== clientType)('is deleted on every tablet', async () => {
    const { one, other } = await salons.twoTablets();
    const { uuid } = type.ownRoutes ? await save(one, type) : await saveWithParents(one, type);
    await syncAll(one, other);
    const seen = await findRecord(other.store, type, uuid);
    await deleteRecord(other.store, type, { seen, now: now() });
    await syncAll(other, one);
    expect([await one.shown(type), await other.shown(type)]).toEqual([{}, {}]);
  });

  test.runIf(hasClient)("is in its client's export, whole", async () => {
    const { one } = await salons.twoTablets();
    const { uuid, refs, content } = await saveWithParents(one, type);
    const naming = { catalogue: starterCatalogue, nameOf: () => '' };
    const file = JSON.parse((await exportClient(one.store, refs.client, naming)) ?? '');
    const all = [file.formulas, file.batches, ...Object.values(file.records)].flat();
    expect(
      contentIn(
        type,
        all.find((record) => record.uuid === uuid),
      ),
    ).toEqual(content);
  });

  test.runIf(hasClient)('is erased with its client, and a restore does not undo that', async () => {
    const { user, one, other } = await salons.twoTablets();
    const { refs, content } = await saveWithParents(one, type);
    await syncAll(one, other);
    const restore = await salons.backUp();
    const offline = await save(other, type, { refs });
    const marks = JSON.stringify([content, offline.content]).match(/mark-\w+/g) ?? [];
    async function expectNoTrace() {
      const onTablets = (await one.everything()) + (await other.everything());
      const everywhere = onTablets + (await salons.everything());
      expect(onTablets).not.toContain(refs.client);
      expect(marks.filter((mark) => everywhere.includes(mark))).toEqual([]);
      expect(await (await salons.tabletOf(user)).shown(type)).toEqual({});
    }

    await eraseClient(one.store, refs.client, now());
    await syncAll(one, other);
    await expectNoTrace();
    await restore();
    await syncAll(other, one);
    await expectNoTrace();
  });
});
