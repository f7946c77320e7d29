import { describe, expect, test } from 'vitest';
import { emptyFormula } from '@/core/domain/formula/formula';
import type { AccountStore } from '@/device/db/account-store';
import { draftFromFormula, newDraft, saveDraft } from '@/device/db/drafts';
import { deleteFormula, listFormulas } from '@/device/db/formulas';
import { exportOutbox, FILE_LIMITS, importOutbox } from '@/device/db/outbox-file';
import type { Draft } from '@/device/db/rows';
import { syncRecords } from '@/device/sync/records';
import { settle } from '@/device/sync/settle';
import { serverForTests } from '../support/server';
import { signedInTablet } from '../support/tablet';

const server = serverForTests();
const now = () => new Date().toISOString();

async function twoTablets() {
  const { email } = await server.addAccount('APP_USER');
  const open = () => signedInTablet(email, { origin: server.url });
  return [await open(), await open()] as const;
}

function save(store: AccountStore, washComment: string, draft: Draft = newDraft(now())) {
  // Not in the schema's order, as after some edits in the wizard.
  const { washComment: _replaced, ...rest } = emptyFormula();
  const content = { washComment, ...rest };
  return saveDraft(store, { ...draft, content }, { asNew: false, now: now() });
}

const fileOf = async (store: AccountStore) => new Blob([await exportOutbox(store)]);

async function shownOn(store: AccountStore) {
  const formulas = await listFormulas(store);
  return formulas.map(({ washComment, state }) => `${washComment}: ${state}`).toSorted();
}

test('a file that is imported again and again, and sent by both tablets, doubles nothing', async () => {
  const [stranded, other] = await twoTablets();
  await save(stranded.store, 'doomed');
  await deleteFormula(stranded.store, (await listFormulas(stranded.store))[0], now());
  await save(stranded.store, 'second', await save(stranded.store, 'first'));
  const file = await fileOf(stranded.store);

  expect(await importOutbox(other.store, file)).toEqual({ added: 4 });
  expect(await importOutbox(other.store, file)).toEqual({ added: 0 });
  await syncRecords(other.device);
  await importOutbox(other.store, file);

  for (const { device, store } of [other, stranded]) {
    await syncRecords(device);
    expect(await shownOn(store)).toEqual(['second: synced']);
    expect(await store.notices.count()).toBe(0);
  }
});

test('edits that conflict make one copy between the two tablets', async () => {
  const [stranded, other] = await twoTablets();
  const first = await save(stranded.store, 'shared');
  await syncRecords(stranded.device);
  await syncRecords(other.device);
  await save(other.store, 'theirs', await draftFromFormula(other.store, first.uuid, now()));
  await save(stranded.store, 'mine, again', await save(stranded.store, 'mine', first));
  await importOutbox(other.store, await fileOf(stranded.store));

  for (const { device, store } of [other, stranded]) {
    await syncRecords(device);
    expect(await shownOn(store)).toEqual(['mine, again: synced', 'theirs: synced']);
  }
});

test.for([0, 1])(
  'a second file continues the edits that tablet %i made a copy of',
  async (copier) => {
    const tablets = await twoTablets();
    const [stranded, other] = tablets;
    const first = await save(stranded.store, 'shared');
    for (const { device } of tablets) await syncRecords(device);
    await save(other.store, 'theirs', await draftFromFormula(other.store, first.uuid, now()));
    await syncRecords(other.device);
    const mine = await save(stranded.store, 'mine', first);
    await importOutbox(other.store, await fileOf(stranded.store));

    // It hears of the conflict, and loses the network before it can send the copy.
    const { store } = tablets[copier];
    const [{ key }] = await store.outbox.toArray();
    const salon = (await store.state.get('salon')) ?? '';
    await settle({ store, now }, salon, [{ key, verdict: { kind: 'conflict' } }]);
    await save(stranded.store, 'mine, again', mine);
    expect(await importOutbox(other.store, await fileOf(stranded.store))).toEqual({ added: 1 });

    for (const tablet of [other, stranded]) {
      await syncRecords(tablet.device);
      expect(await shownOn(tablet.store)).toEqual(['mine, again: synced', 'theirs: synced']);
    }
  },
);

describe('a file is refused whole', () => {
  type Written = { entries: object[] };
  const changed = (change: (file: Written) => object) => (file: Written) =>
    JSON.stringify({ ...file, ...change(file) });
  const plus = (entry: object) =>
    changed(({ entries }) => ({ entries: [...entries, { ...entries[0], ...entry }] }));

  test.for<[string, string, (file: Written) => string]>([
    ['empty', 'foreign', () => ''],
    ['cut short', 'foreign', (file) => JSON.stringify(file).slice(0, -9)],
    ['other JSON', 'foreign', () => '{"entries":[]}'],
    ['of a later version', 'newer', changed(() => ({ version: 2 }))],
    ["someone else's", 'otherAccount', changed(() => ({ accountUid: 'another' }))],
    ['holding a bad key', 'damaged', plus({ key: 'x' })],
    ['holding a bad formula', 'damaged', plus({ payload: { washProducts: 1 } })],
    ['holding an unknown type', 'newer', plus({ type: 'invoice' })],
    [
      'too long',
      'tooLarge',
      changed(() => ({ entries: Array.from({ length: FILE_LIMITS.changes + 1 }) })),
    ],
    ['too big', 'tooLarge', () => ' '.repeat(FILE_LIMITS.megabytes * 1_000_000 + 1)],
  ])('if it is %s', async ([, problem, spoil]) => {
    const [stranded, other] = await twoTablets();
    await save(stranded.store, 'first');
    const file = new Blob([spoil(JSON.parse(await exportOutbox(stranded.store)))]);
    expect(await importOutbox(other.store, file)).toEqual({ problem });
    expect(await other.store.outbox.count()).toBe(0);
  });
});
