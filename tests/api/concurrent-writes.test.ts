import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { getChanges } from '@/core/contract/changes';
import { saveFormula } from '@/core/contract/formulas';
import type { Tx } from '@server/platform/db/tables';
import { keyedSave } from '../support/formulas';
import { serverForTests } from '../support/server';

const server = serverForTests();
const signIn = (count: number) =>
  Promise.all(Array.from({ length: count }, () => server.signIn('APP_USER')));
const addLanguage = (tx: Tx, locale: string) =>
  tx.insertInto('languages').values({ locale }).execute();
const storedOf = async (locales: string[]) => {
  const languages = server.db.selectFrom('languages').selectAll().orderBy('locale');
  return (await languages.where('locale', 'in', locales).execute()).map(({ locale }) => locale);
};
const statusesOf = async (writes: Promise<unknown>[]) =>
  (await Promise.allSettled(writes)).map(({ status }) => status);

test('a change that fails beside others undoes itself alone, and they commit once', async () => {
  const locales = ['cs_CZ', 'da_DK', 'fi_FI', 'fr_FR'];
  const writes = locales.map((locale) =>
    server.services.writeConcurrently(null, async (tx) => {
      await addLanguage(tx, locale);
      if (locale === 'da_DK') throw new Error('Refused');
      if (locale === 'fi_FI') await addLanguage(tx, 'en_GB');
    }),
  );
  expect(await statusesOf(writes)).toEqual(['fulfilled', 'rejected', 'rejected', 'fulfilled']);
  expect(await storedOf(locales)).toEqual(['cs_CZ', 'fr_FR']);
});

test.skipIf(process.env.TEST_DATABASE_URL)(
  'nothing is written after SQLite has dropped the transaction',
  async () => {
    const { writeConcurrently } = server.services;
    const writes = [
      writeConcurrently(null, (tx) =>
        sql`insert or rollback into languages values ('en_GB')`.execute(tx),
      ),
      writeConcurrently(null, async (tx) => {
        await addLanguage(tx, 'it_IT');
        await addLanguage(tx, 'nl_NL');
      }),
    ];
    expect(await statusesOf(writes)).toEqual(['rejected', 'rejected']);
    expect(await storedOf(['it_IT', 'nl_NL'])).toEqual([]);
  },
);

test('salons that save at once each get their own answers, and their own feed', async () => {
  const users = await signIn(5);
  const sent = users.map(({ email }) => [1, 2, 3].map(() => keyedSave({ washComment: email })));
  const answers = await Promise.all(
    users.map((user, index) =>
      Promise.all([...sent[index], sent[index][0]].map((save) => user.call(saveFormula, save))),
    ),
  );

  for (const [index, user] of users.entries()) {
    const [first, second, third, repeat] = answers[index];
    expect(repeat).toEqual(first);
    const { changes } = await user.call(getChanges);
    expect(changes).toHaveLength(3);
    expect(changes.map((change) => 'record' in change && change.record)).toEqual(
      expect.arrayContaining([first, second, third]),
    );
  }
});

test('of salons that claim one uuid at once, one gets it', async () => {
  const uuid = randomUUID();
  const replies = await Promise.all(
    (await signIn(4)).map((user) => user.send(saveFormula, keyedSave({ uuid }))),
  );
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
});
