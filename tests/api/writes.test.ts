import { sql } from 'kysely';
import { expect, test } from 'vitest';
import type { Tx } from '@server/platform/db/tables';
import { serverForTests } from '../support/server';

const server = serverForTests();
const addLanguage = (tx: Tx, locale: string) =>
  tx.insertInto('languages').values({ locale }).execute();
const storedOf = async (locales: string[]) => {
  const languages = server.db.selectFrom('languages').selectAll().orderBy('locale');
  return (await languages.where('locale', 'in', locales).execute()).map(({ locale }) => locale);
};

test('writes that arrive together succeed or fail alone, and are readable once answered', async () => {
  const locales = ['cs_CZ', 'da_DK', 'fi_FI', 'fr_FR'];
  const outcomes = await Promise.allSettled(
    locales.map(async (locale) => {
      await server.services.writeConcurrently(null, async (tx) => {
        await addLanguage(tx, locale);
        if (locale === 'da_DK') throw new Error('Refused');
        if (locale === 'fi_FI') await addLanguage(tx, 'en_GB');
      });
      return storedOf([locale]);
    }),
  );
  const seen = outcomes.map((each) => (each.status === 'fulfilled' ? each.value : 'failed'));
  expect(seen).toEqual([['cs_CZ'], 'failed', 'failed', ['fr_FR']]);
  expect(await storedOf(locales)).toEqual(['cs_CZ', 'fr_FR']);
});

test.skipIf(process.env.TEST_DATABASE_URL)(
  'when SQLite drops a shared transaction, no write in it reports success',
  async () => {
    const { writeConcurrently } = server.services;
    const outcomes = await Promise.allSettled([
      writeConcurrently(null, (tx) => addLanguage(tx, 'it_IT')),
      writeConcurrently(null, (tx) =>
        sql`insert or rollback into languages values ('en_GB')`.execute(tx),
      ),
      writeConcurrently(null, (tx) => addLanguage(tx, 'nl_NL')),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);

    await writeConcurrently(null, (tx) => addLanguage(tx, 'pt_PT'));
    expect(await storedOf(['it_IT', 'nl_NL', 'pt_PT'])).toEqual(['pt_PT']);
  },
);

test('writes in turn never overlap, so what one has checked still holds', async () => {
  const addIfMissing = () =>
    server.services.write(null, async (tx) => {
      const found = await tx
        .selectFrom('languages')
        .selectAll()
        .where('locale', '=', 'sv_SE')
        .execute();
      if (found.length === 0) await addLanguage(tx, 'sv_SE');
      return found.length;
    });
  const found = await Promise.all([1, 2, 3, 4].map(addIfMissing));
  expect(found.filter((count) => count === 0)).toHaveLength(1);
});
