import { expect, test } from 'vitest';
import { ERROR_STATUSES } from '@/core/contract/errors';
import { getFormulaPage } from '@/core/contract/formulas';
import { emptyFormula } from '@/core/domain/formula/formula';
import type { AccountStore } from '@/device/db/account-store';
import { newDraft, saveDraft } from '@/device/db/drafts';
import { deleteFormula, listFormulas } from '@/device/db/formulas';
import { listUnsent } from '@/device/db/outbox';
import type { Draft } from '@/device/db/rows';
import { signOut } from '@/device/session/accounts';
import { syncRecords } from '@/device/sync/records';
import { serverForTests } from '../support/server';
import { signedInTablet } from '../support/tablet';

const server = serverForTests();
const now = () => new Date().toISOString();

const lost = () => Promise.reject(new TypeError('Failed to fetch'));
const REFUSED = { skinIndicatorWithPriorityDtos: [{ skinIndicatorId: 9999, priority: 'LOW' }] };

function save(store: AccountStore, changes: object, draft: Draft = newDraft(now())) {
  const content = { ...emptyFormula(), ...changes };
  return saveDraft(store, { ...draft, content }, { asNew: false, now: now() });
}

/** Carries the save with this number, counted from 1. `send` takes it to the server. */
type Carry = (count: number, send: () => Promise<Response>) => Promise<Response>;

async function setUp(carry: Carry = (_count, send) => send()) {
  const consultant = await server.signIn('APP_USER');
  let saves = 0;
  const { device, store } = await signedInTablet(consultant.email, {
    origin: server.url,
    async fetch(request) {
      const send = () => fetch(request);
      return (request as Request).headers.has('Idempotency-Key') ? carry(++saves, send) : send();
    },
  });
  await syncRecords(device);
  const onServer = async () => {
    const { mixtures } = await consultant.call(getFormulaPage, { query: { pageSize: 100 } });
    return mixtures.toSorted((one, other) => one.id - other.id).map((each) => each.washComment);
  };
  return { device, store, sync: () => syncRecords(device), onServer, saves: () => saves };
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
  const { store, sync, onServer } = await setUp((count, send) =>
    count === 3 || count === 4 ? lost() : send(),
  );
  for (const washComment of ['A', 'B', 'C', 'D']) await save(store, { washComment });

  await expect(sync()).rejects.toThrow(/no answer/);
  expect(await listUnsent(store)).toHaveLength(2);
  await sync();
  expect(await onServer()).toEqual(['A', 'B', 'C', 'D']);
});

test('a refusal among new formulas parks that one alone', async () => {
  const { store, sync, onServer } = await setUp();
  await save(store, { washComment: 'A' });
  await save(store, REFUSED);
  await save(store, { washComment: 'C' });

  await sync();
  expect(await onServer()).toEqual(['A', 'C']);
  const states = (await listFormulas(store)).map(({ state }) => state);
  expect(states.toSorted()).toEqual(['refused', 'synced', 'synced']);
});

test.for(['TOO_OFTEN', 'INTERNAL', 'UNAVAILABLE'] as const)(
  '%s parks nothing, however often it comes',
  async (code) => {
    const body = { code, errorDataList: [{ translationKey: 'GENERIC_ERROR' }] };
    const failures = 12;
    const { store, sync, onServer } = await setUp(async (count, send) =>
      count > failures ? send() : Response.json(body, { status: ERROR_STATUSES[code] }),
    );
    await save(store, { washComment: 'A' });

    for (let attempt = 0; attempt < failures; attempt++) await expect(sync()).rejects.toThrow(code);
    expect(await listFormulas(store)).toMatchObject([{ state: 'waiting' }]);
    await sync();
    expect(await onServer()).toEqual(['A']);
  },
);

test('an edit after a lost reply follows the first save, and makes no copy', async () => {
  const { store, sync, onServer } = await setUp((count, send) =>
    count === 1 ? send().then(lost) : send(),
  );
  const draft = await save(store, { washComment: 'A' });
  await expect(sync()).rejects.toThrow(/no answer/);
  await save(store, { washComment: 'Edited' }, draft);

  await sync();
  expect(await onServer()).toEqual(['Edited']);
});

test.for([
  ['takes', {}, 2],
  ['refuses', REFUSED, 1],
] as const)(
  'a logout while the server %s a save ends the sync, and the rest waits',
  async ([, changes, waiting]) => {
    const { device, store, sync } = await setUp(async (_count, send) => {
      const reply = await send();
      await signOut(device, store);
      return reply;
    });
    await save(store, changes);
    await deleteFormula(store, (await listFormulas(store))[0], now());

    await sync();
    expect(await listUnsent(store)).toHaveLength(waiting);
  },
);
