import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { saveBatch } from '@/core/contract/batches';
import { getEvaluationData } from '@/core/contract/evaluations';
import { confirmRecalls, createRecall, endRecall, getRecalls } from '@/core/contract/recalls';
import { saveRecord } from '@/core/contract/records';
import { recallMailJob } from '@server/records/recalls/mail-job';
import { batchBody, batchContent } from '../support/clients';
import { mailsTo } from '../support/mailbox';
import { serverForTests } from '../support/server';

const server = serverForTests();
const message = 'Stop using it.';

test('a recall is counted, mailed, heard, ticked off and closed', async () => {
  const [admin, user] = [await server.signIn('ADMIN'), await server.signIn('APP_USER')];
  const jars = ['a 100', '', 'ZZ-9'].map((lot) => ({
    ...batchBody(null),
    ...batchContent(null, lot),
  }));
  for (const body of jars) await user.call(saveBatch, { body });
  const { id, uuid, salons } = await admin.call(createRecall, {
    body: { productId: 1, lots: ['A-100'], message },
  });
  expect(salons).toMatchObject([{ email: user.email, unheardTablets: { length: 1 } }]);
  await server.runJobs(recallMailJob.name);
  expect(await mailsTo(server, user.email)).toHaveLength(1);

  await user.call(confirmRecalls, { body: { uuids: [uuid] } });
  const tick = { uuid: randomUUID(), recallUuid: uuid, batchUuid: jars[0].uuid };
  await user.call(saveRecord, { query: { type: 'recallCall' }, body: tick });
  const counts = { jars: 1, possibleJars: 1, calledJars: 1 };
  expect(await admin.call(getRecalls)).toMatchObject([
    { ...counts, state: 'OPEN', salons: [{ ...counts, unheardTablets: [] }] },
  ]);
  await admin.call(endRecall, { body: { id, state: 'CLOSED' } });
  expect(await admin.call(getRecalls)).toMatchObject([{ ...counts, state: 'CLOSED' }]);
});

test('the copy of the catalogue that 0.2.0 stored does not outlast its update', async () => {
  const user = await server.signIn('APP_USER');
  const { headers } = await user.send(getEvaluationData);
  const known = { 'If-None-Match': headers.get('ETag') };
  expect((await user.send(getEvaluationData, { headers: known })).status).toBe(304);
  const updated = { ...known, 'Mixtura-Release': '0.3.0' };
  expect((await user.send(getEvaluationData, { headers: updated })).status).toBe(200);
});

test.each([
  [{ lots: [' - '] }, 400],
  [{ lots: ['Lot'] }, 400],
  [{ message: ' ' }, 400],
  [{ productId: 999_999 }, 404],
])('a recall with %j is refused', async (fault, status) => {
  const admin = await server.signIn('ADMIN');
  const body = { productId: 1, lots: ['A-1'], message, ...fault };
  expect((await admin.send(createRecall, { body })).status).toBe(status);
});
