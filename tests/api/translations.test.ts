import { beforeAll, describe, expect, test } from 'vitest';
import { addLanguage } from '@/core/contract/languages';
import { getTranslations, getTranslationVersion } from '@/core/contract/public-texts';
import {
  getAllowedLocales,
  getCompleteness,
  getTextSources,
  getTranslationPage,
  saveTextSource,
} from '@/core/contract/translations';
import { toLocale, toLocaleKey } from '@/core/domain/locale';
import { install } from '@server/install';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let admin: TestUser;
let polish: TestUser;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
  polish = await server.signIn('LOCAL_ADMIN', { translationLanguages: ['pl_PL'] });
});

type SaveOptions = { locale?: string } & Record<string, unknown>;

function save(
  user: TestUser,
  key: string,
  value: string,
  { locale = 'pl_PL', ...rest }: SaveOptions = {},
) {
  return user.send(saveTextSource, { body: { key, value, locale: toLocale(locale), ...rest } });
}
const published = async (key: string) => (await server.visitor.call(getTranslations))[key];
const page = (query: Record<string, unknown>) => admin.call(getTranslationPage, { query });
const keysOf = async (query: Record<string, unknown>) =>
  (await page(query)).keys.map(({ key }) => key);

describe('saving', () => {
  test('publishes the text under a new version, and a release keeps it', async () => {
    const before = await server.visitor.call(getTranslationVersion);
    const { body } = await save(polish, 'ACTION_BACK', ' Cofnij ', { comment: 'Shorter' });
    expect(body).toEqual({
      key: 'ACTION_BACK',
      locale: toLocale('pl_PL'),
      textType: 'INTERFACE',
      value: 'Cofnij',
      comment: 'Shorter',
      version: 1,
    });
    expect((await server.visitor.call(getTranslationVersion)).id).not.toBe(before.id);
    await install(server.services);
    expect((await published('ACTION_BACK')).pl_PL).toBe('Cofnij');
    expect(await polish.call(getTextSources)).toContainEqual(body);
  });

  test('a release rewords a text that nobody has edited, and tells the devices', async () => {
    const shipped = await published('CLIENT_DATA');
    await server.services.write(null, (tx) =>
      tx
        .updateTable('translations')
        .set({ value: 'Her data' })
        .where('key', '=', 'CLIENT_DATA')
        .execute(),
    );
    const before = await server.visitor.call(getTranslationVersion);
    await install(server.services);
    expect(await published('CLIENT_DATA')).toEqual(shipped);
    expect((await server.visitor.call(getTranslationVersion)).id).not.toBe(before.id);
  });

  test('offers the original of an edited text until it is put back', async () => {
    const stored = async () => (await page({ key: 'ACTION_NEXT' })).keys[0].texts.pl_PL;
    const { value } = await stored();
    await save(admin, 'ACTION_NEXT', 'Naprzód');
    expect((await stored()).original).toBe(value);
    await save(admin, 'ACTION_NEXT', value);
    expect((await stored()).original).toBeUndefined();
  });

  test('of two saves of one version, one is stale, even where the text was missing', async () => {
    await save(admin, 'CONTESTED', 'Contested', { locale: 'en_GB' });
    for (const version of [0, 1]) {
      const replies = await Promise.all(
        [admin, polish].map((user) => save(user, 'CONTESTED', user.email, { version })),
      );
      expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
    }
  });

  test.each([
    ['', 'ERROR_REQUIRED'],
    [' \n', 'ERROR_REQUIRED'],
    ['Strona {page', 'ERROR_TEXT_UNCLOSED'],
    ['Strona {strona}', 'ERROR_TEXT_UNKNOWN_PLACEHOLDER'],
    ['Strona', 'ERROR_TEXT_MISSING_PLACEHOLDER'],
    ['{page}\0', 'ERROR_BAD_CHARACTER'],
  ])('refuses %j, in English too, and changes nothing', async (value, translationKey) => {
    const before = await published('PAGER_PAGE');
    for (const locale of ['pl_PL', 'en_GB']) {
      expect(await save(admin, 'PAGER_PAGE', value, { locale })).toMatchObject({
        status: 400,
        fault: { translationKey, field: 'value' },
      });
    }
    expect(await published('PAGER_PAGE')).toEqual(before);
  });

  test('a new key sets the placeholders of its translations, and is made once', async () => {
    const options = { locale: 'en_GB', textType: 'PDF', isNewKey: true };
    expect((await save(admin, 'salon.motto', 'For {name}', options)).body.textType).toBe('PDF');
    expect((await save(admin, 'salon.motto', 'Other', options)).status).toBe(409);
    expect((await save(polish, 'salon.motto', 'Dla ciebie')).status).toBe(400);
    await save(polish, 'salon.motto', 'Dla {name}');
    expect(await published('salon.motto')).toEqual({ en_GB: 'For {name}', pl_PL: 'Dla {name}' });
  });

  test.each(['', 'two words', '__proto__', 'constructor', 'product.99999.name', 'K'.repeat(201)])(
    'refuses the key %j',
    async (key) => {
      expect(await save(admin, key, 'Text')).toMatchObject({
        status: 400,
        fault: { field: 'key' },
      });
    },
  );

  test('refuses a locale that is not a system language', async () => {
    expect((await save(admin, 'ACTION_SAVE', 'Spara', { locale: 'sv_SE' })).status).toBe(400);
  });
});

describe.each([
  ['product', 'products'],
  ['indicator', 'indicators'],
] as const)("a starter %s's text", (kind, table) => {
  const key = `${kind}.1.name`;
  const entry = () =>
    server.db
      .selectFrom(table)
      .select(['starterSlug', 'version'])
      .where('id', '=', 1)
      .executeTakeFirstOrThrow();

  test('is plain, and a change keeps later releases from correcting the entry', async () => {
    await save(polish, key, (await published(key)).pl_PL, { comment: 'Checked' });
    expect(await entry()).toEqual({ starterSlug: expect.any(String), version: 0 });
    await save(polish, key, "Krem {5% d'or");
    expect((await published(key)).pl_PL).toBe("Krem {5% d'or");
    expect(await entry()).toEqual({ starterSlug: null, version: 1 });
  });

  test('has the limit of its editor', async () => {
    expect((await save(admin, key, 'n'.repeat(201))).fault).toMatchObject({ param: '200' });
  });
});

describe('who may translate what', () => {
  test('a local administrator keeps to the managed locales', async () => {
    expect((await polish.call(getAllowedLocales)).map(toLocaleKey)).toEqual(['pl_PL']);
    expect((await save(polish, 'ACTION_SAVE', 'Sichern', { locale: 'de_DE' })).status).toBe(403);
  });

  test.each(['EMAIL', 'LEGAL', 'SAFETY'])(
    'only an administrator writes %s texts, whatever the request claims',
    async (textType) => {
      const key = `GUARDED_${textType}`;
      expect((await save(polish, key, 'Nowy', { textType })).status).toBe(403);
      expect(await keysOf({ key })).toEqual([]);
      expect((await save(admin, key, 'Nowy', { textType })).status).toBe(200);
      expect((await save(polish, key, 'Inny', { textType: 'INTERFACE' })).status).toBe(403);
      expect((await save(admin, key, 'Inny', { textType: 'INTERFACE' })).body.textType).toBe(
        textType,
      );
    },
  );

  test.each(['RECALL_DO_NOT_USE', 'REACTION_ADVICE_EMERGENCY', 'LABEL_STRICTER_PRECAUTIONS'])(
    'a local administrator cannot reword %s',
    async (key) => expect((await save(polish, key, 'Inny')).status).toBe(403),
  );

  test('a consultant reads only what is public, and translates nothing', async () => {
    await save(admin, 'ACTION_CLOSE', 'Zamknij to', { comment: 'Internal' });
    const consultant = await server.signIn('APP_USER');
    const texts = await consultant.call(getTextSources);
    expect(texts.map(({ value }) => value)).toContain('Zamknij to');
    expect(texts.filter(({ textType, comment }) => textType === 'EMAIL' || comment)).toEqual([]);
    expect(await consultant.call(getAllowedLocales)).toEqual([]);
  });
});

describe('finding', () => {
  test('searches keys and texts, ignoring case and accents', async () => {
    await save(admin, 'SIGNATURE_100', 'Łucja, 100%_pewna');
    for (const search of ['łucja', 'LUCJA', 'signature_100', '%_p']) {
      expect(await keysOf({ search })).toEqual(['SIGNATURE_100']);
    }
  });

  test('filters by type, and pages in the order of the numbers', async () => {
    const query = { types: 'PRODUCT_NAME', pageSize: 3 };
    expect(await keysOf({ ...query, pageNo: 3 })).toEqual(
      [10, 11, 12].map((id) => `product.${id}.name`),
    );
    expect(await keysOf({ ...query, pageNo: (await page(query)).totalPages })).toEqual([]);
    expect((await admin.send(getTranslationPage, { query: { types: 'PDF,NONE' } })).status).toBe(
      400,
    );
  });

  test('the missing texts of a language agree with its completeness', async () => {
    await admin.call(addLanguage, { body: toLocale('cs_CZ') });
    await save(admin, 'ACTION_SAVE', 'Uložit', { locale: 'cs_CZ' });
    const czech = (await admin.call(getCompleteness)).find(
      ({ locale }) => locale.language === 'cs',
    );
    const { totalPages: missing } = await page({ missingIn: 'cs_CZ', pageSize: 1 });
    expect(czech).toMatchObject({ translated: 1, total: missing + 1 });
    expect(await keysOf({ missingIn: 'cs_CZ', key: 'ACTION_SAVE' })).toEqual([]);
  });
});
