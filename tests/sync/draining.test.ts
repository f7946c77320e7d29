import { expect, test } from 'vitest';
import { getFormulaPage } from '@/contract/formulas';
import { emptyFormula } from '@/domain/formula';
import type { AccountStore } from '@/store/account-store';
import { newDraft, saveDraft } from '@/store/drafts';
import { listFormulas } from '@/store/formulas';
import { listUnsent } from '@/store/outbox';
import type { Draft } from '@/store/rows';
import { syncRecords } from '@/sync/records';
import { serverForTests } from '../support/server';
import { signedInTablet } from '../support/tablet';

const server = serverForTests();
const now = () => new Date().toISOString();

function save(store: AccountStore, changes: object, draft: Draft = newDraft(now())) {
  const content = { ...emptyFormula(), ...changes };
  return saveDraft(store, { ...draft, content }, { asNew: false, now: now() });
}

/** `beforeSave` is told which save is about to leave, counted from 1. */
async function setUp(beforeSave: (count: number) => void = () => undefined) {
  const consultant = await server.signIn('APP_USER');
  let saves = 0;
  const { device, store } = await signedInTablet(consultant.email, {
    origin: server.url,
    async fetch(request) {
      if ((request as Request).headers.has('Idempotency-Key')) beforeSave(++saves);
      return fetch(request);
    },
  });
  await syncRecords(device);
  const onServer = async () => {
    const { mixtures } = await consultant.call(getFormulaPage, { query: { pageSize: 100 } });
    return mixtures.toSorted((one, other) => one.id - other.id).map((each) => each.washComment);
  };
  return { store, sync: () => syncRecords(device), onServer, saves: () => saves };
}

test('a long outbox arrives in order, each entry once, with edits on their parents', async () => {
  const { store, sync, onServer, saves } = await setUp();
  const comments = Array.from({ length: 60 }, (_, index) => `Formula ${index}`);
  const drafts: Draft[] = [];
  for (const washComment of comments) drafts.push(await save(store, { washComment }));
  for (const index of [2, 59]) {
    comments[index] = 'Edited';
    await save(store, { washComment: 'Edited' }, drafts[index]);
  }

  await sync();
  expect(await onServer()).toEqual(comments);
  expect(saves()).toBe(62);
  expect(await listUnsent(store)).toEqual([]);
});

test('what was answered before the network failed no longer waits', async () => {
  const { store, sync, onServer } = await setUp((count) => {
    if (count === 3) throw new TypeError('Failed to fetch');
  });
  for (const washComment of ['A', 'B', 'C', 'D']) await save(store, { washComment });

  await expect(sync()).rejects.toThrow(/no answer/);
  expect(await listUnsent(store)).toHaveLength(2);
  await sync();
  expect(await onServer()).toEqual(['A', 'B', 'C', 'D']);
});

test('a refusal among new formulas parks that one alone', async () => {
  const { store, sync, onServer } = await setUp();
  await save(store, { washComment: 'A' });
  await save(store, {
    skinIndicatorWithPriorityDtos: [{ skinIndicatorId: 9999, priority: 'LOW' }],
  });
  await save(store, { washComment: 'C' });

  await sync();
  expect(await onServer()).toEqual(['A', 'C']);
  const states = (await listFormulas(store)).map(({ state }) => state);
  expect(states.toSorted()).toEqual(['refused', 'synced', 'synced']);
});
