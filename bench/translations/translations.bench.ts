// npx vitest bench --run bench/translations, and the same through scripts/with-postgres.js.
import { afterAll, bench, describe } from 'vitest';
import { entryTextKey } from '@/contract/public-texts';
import { getCompleteness, getTranslationPage } from '@/contract/translations';
import { SHIPPED_LOCALES } from '@/domain/locale';
import { inBatches } from '../../server/db/sql';
import { startTestServer } from '../../tests/support/server';

const PRODUCTS = 2000;
const DESCRIPTION = 'Łagodzi podrażnienia i wzmacnia barierę skóry. '.repeat(5);
const RUNS = { iterations: 10, time: 0, warmupIterations: 1, warmupTime: 0 };

const server = await startTestServer({ env: { SAMPLE_CATALOGUE: 'false' } });
afterAll(() => server.close());

const texts = Array.from({ length: PRODUCTS }, (_, index) => index + 1).flatMap((id) => [
  { key: entryTextKey('product', id, 'name'), type: 'PRODUCT_NAME', value: `Krem ${id}` } as const,
  {
    key: entryTextKey('product', id, 'description'),
    type: 'PRODUCT_DESCRIPTION',
    value: DESCRIPTION,
  } as const,
]);
await server.services.write(null, async (tx) => {
  for (const batch of inBatches(texts)) {
    const keys = batch.map(({ key, type }) => ({ key, type }));
    const values = SHIPPED_LOCALES.flatMap((locale) =>
      batch.map(({ key, value }) => ({ key, locale, value, edited: 1 as const })),
    );
    await tx.insertInto('translationKeys').values(keys).execute();
    await tx.insertInto('translations').values(values).execute();
  }
});

const admin = await server.signIn('ADMIN');
const page = (filter: object) => () =>
  admin.call(getTranslationPage, { query: { pageSize: 20, ...filter } });
const READS = {
  'a page': page({}),
  'missing texts': page({ missingIn: 'pl_PL' }),
  'a search': page({ search: 'lagodzi' }),
  completeness: () => admin.call(getCompleteness),
};

describe('4,000 product texts in four languages', () => {
  for (const [name, read] of Object.entries(READS)) {
    bench(
      name,
      async () => {
        await read();
      },
      RUNS,
    );
  }
});
