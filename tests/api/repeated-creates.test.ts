import { expect, test } from 'vitest';
import { saveIndicator } from '@/core/contract/indicators';
import { saveProduct } from '@/core/contract/products';
import { saveCaution, saveSubstance } from '@/core/contract/safety';
import { postedIndicator, postedProduct } from '../support/catalogue-entries';
import { serverForTests } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });
const postedTerm = (name: string) => ({ names: { en_GB: name, de_DE: name }, limitPercent: 1 });

test.each([
  ['products', saveProduct, postedProduct],
  ['indicators', saveIndicator, postedIndicator],
  ['cautions', saveCaution, postedTerm],
  ['substances', saveSubstance, postedTerm],
] as const)('a repeated create makes one of the %s', async (table, save, posted) => {
  const admin = await server.signIn('ADMIN');
  const create = (name: string) =>
    admin.send(save, { body: posted(name), headers: { 'Idempotency-Key': 'one form' } });
  const twice = await Promise.all([create('Rose'), create('Rose')]);
  expect(twice.map(({ status }) => status)).toEqual([200, 200]);
  const corrected = await create('Rosehip');
  expect(corrected.text).toContain('Rosehip');
  const { id } = corrected.body;
  expect(await server.db.selectFrom(table).select('id').execute()).toEqual([{ id }]);

  await admin.call(save, { body: { ...posted('By a colleague'), id } });
  expect((await create('Rose')).fault).toEqual({ translationKey: 'ERROR_ALREADY_CREATED' });
});
