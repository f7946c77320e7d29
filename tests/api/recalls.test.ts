import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { getAuditPage } from '@/core/contract/audit';
import { saveBatch } from '@/core/contract/batches';
import { getOutline } from '@/core/contract/entries';
import { getEvaluationData } from '@/core/contract/evaluations';
import { updateLetterhead } from '@/core/contract/my-salon';
import { confirmRecalls, createRecall, endRecall, getRecalls } from '@/core/contract/recalls';
import { saveRecord } from '@/core/contract/records';
import { storeNewPassword } from '@server/identity/passwords/new-password';
import { queueMail } from '@server/platform/mail/queue';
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
  await user.call(updateLetterhead, { body: { companyName: 'Iris' } });
  const { id, uuid, salons } = await admin.call(createRecall, {
    body: { productId: 1, lots: ['A-100'], message },
  });
  expect(salons).toMatchObject([
    { name: 'Iris', email: user.email, unheardTablets: { length: 1 } },
  ]);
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

  const { products } = await admin.call(getOutline, { query: { locale: 'en_GB' } });
  const { mixtures } = await admin.call(getAuditPage, { body: { who: admin.email } });
  const line = `${products.find((product) => product.id === 1).name} #1 A-100`;
  expect(mixtures.filter((event) => event.message === line)).toHaveLength(2);
});

test('a new password cancels a waiting reset mail, but no recall mail', async () => {
  const user = await server.signIn();
  const to = { accountId: user.id, recipient: user.email, locale: 'en_GB' } as const;
  const waiting = await server.services.write(null, async (tx) => {
    for (const template of ['reset', 'recall'] as const)
      await queueMail(tx, server.services, { template, ...to });
    await storeNewPassword(tx, user, 'hash');
    return tx
      .deleteFrom('mailQueue')
      .where('accountId', '=', user.id)
      .returning('template')
      .execute();
  });
  expect(waiting).toEqual([{ template: 'recall' }]);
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
