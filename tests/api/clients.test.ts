import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { saveBatch } from '@/core/contract/batches';
import { getChanges } from '@/core/contract/changes';
import { eraseClient, getClient, saveClient } from '@/core/contract/clients';
import { getFormula, getFormulaPage, saveFormula } from '@/core/contract/formulas';
import { batchBody, batchContent, clientBody, fact } from '../support/clients';
import { formulaBody, keyedSave } from '../support/formulas';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let user: TestUser;
beforeEach(async () => {
  user = await server.signIn();
});
const addClient = (name = 'Żaneta Łoś') => user.call(saveClient, { body: clientBody(name) });
const detailsOf = async (uuid: string) => (await user.call(getClient, { query: { uuid } })).details;

test('edits that arrive together all merge, and their repeats change nothing', async () => {
  const { uuid } = await addClient();
  const edits = [fact('caution', 1), fact('caution', 2), fact('contact', '555 0100')];
  const sendAll = () =>
    Promise.all(edits.map((each) => user.call(saveClient, { body: { uuid, facts: [each] } })));
  await sendAll();
  expect(await detailsOf(uuid)).toMatchObject({
    name: 'Żaneta Łoś',
    contact: '555 0100',
    cautionIds: [1, 2],
  });

  await user.call(saveClient, { body: { uuid, retracted: [edits[0].tag] } });
  const { cursor } = await user.call(getChanges);
  await sendAll();
  expect((await detailsOf(uuid)).cautionIds).toEqual([2]);
  expect((await user.call(getChanges, { query: { since: cursor } })).changes).toEqual([]);
});

test.for([
  ['no name', [fact('caution', 1)], 400],
  ['a blank name', [fact('name', ' ')], 400],
  ['a day that does not exist', [fact('name', 'A'), fact('consentDate', '2026-02-30')], 400],
  ['a character that cannot be stored', [fact('name', 'A\0')], 400],
  [
    'too much',
    [fact('name', 'A'), ...Array.from({ length: 110 }, () => fact('notes', 'x'.repeat(5000)))],
    413,
  ],
] as const)('a client with %s is refused', async ([, facts, status]) => {
  const uuid = randomUUID();
  expect((await user.send(saveClient, { body: { uuid, facts } })).status).toBe(status);
  expect((await user.send(getClient, { query: { uuid } })).status).toBe(404);
});

test("a formula's client and acknowledgements stay as they were when a save omits them", async () => {
  const acknowledgements = [{ kind: 'CAUTION', productId: 12, cautionId: 1, percent: 3.3 }];
  const hers = { clientUuid: (await addClient()).uuid, acknowledgements };
  const { id } = await user.call(saveFormula, { body: formulaBody(hers) });
  expect(await user.call(saveFormula, { body: formulaBody({ id }) })).toMatchObject(hers);
  expect(await user.call(getFormula, { query: { id } })).toMatchObject(hers);

  const cleared = { clientUuid: null, acknowledgements: [] };
  await user.call(saveFormula, { body: formulaBody({ id, ...cleared }) });
  expect(await user.call(getFormula, { query: { id } })).toMatchObject(cleared);
});

test("a formula is found by part of its client's name, without the accents", async () => {
  const hers = await user.call(saveFormula, keyedSave({ clientUuid: (await addClient()).uuid }));
  await user.call(saveFormula, keyedSave({ clientUuid: (await addClient('Ola')).uuid }));
  const { mixtures } = await user.call(getFormulaPage, { query: { search: 'LOS zanet' } });
  expect(mixtures).toEqual([hers]);
});

test('a batch is recorded once, and never edited', async () => {
  const body = batchBody(null);
  const [first, again] = await Promise.all([1, 2].map(() => user.call(saveBatch, { body })));
  expect(again).toEqual(first);
  const edited = await user.send(saveBatch, { body: { ...body, ...batchContent(null, 'other') } });
  expect(edited.status).toBe(409);
  const { changes } = await user.call(getChanges);
  expect(changes).toEqual([{ type: 'batch', uuid: body.uuid, deleted: false, record: first }]);
});

/** The status of every request that can name a client. */
async function statusesFor(caller: TestUser, uuid: string) {
  const replies = await Promise.all([
    caller.send(getClient, { query: { uuid } }),
    caller.send(saveClient, { body: { ...clientBody('Back again'), uuid } }),
    caller.send(saveFormula, keyedSave({ clientUuid: uuid })),
    caller.send(saveBatch, { body: batchBody(uuid) }),
    caller.send(eraseClient, { query: { uuid } }),
  ]);
  return replies.map(({ status }) => status);
}

test('an erased client answers 410, even if the erasure overtook the client’s creation', async () => {
  for (const uuid of [(await addClient()).uuid, randomUUID()]) {
    await user.call(eraseClient, { query: { uuid } });
    expect(await statusesFor(user, uuid)).toEqual([410, 410, 410, 410, 200]);
  }
});

test('nobody outside the salon reaches a client or a batch, not even an administrator', async () => {
  const { uuid } = await addClient();
  const body = batchBody(null);
  await user.call(saveBatch, { body });
  for (const stranger of [await server.signIn(), await server.signIn('ADMIN')]) {
    expect(await statusesFor(stranger, uuid)).toEqual([404, 404, 404, 404, 404]);
    expect((await stranger.send(saveBatch, { body })).status).toBe(404);
    expect((await stranger.call(getChanges)).changes).toEqual([]);
  }
  expect((await detailsOf(uuid)).name).toBe('Żaneta Łoś');
});
