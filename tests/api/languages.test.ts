import { beforeAll, expect, test } from 'vitest';
import {
  addLanguage,
  deleteLanguage,
  getAddableLanguages,
  getLanguages,
} from '@/core/contract/languages';
import { getTranslations, getTranslationVersion } from '@/core/contract/public-texts';
import { registerCandidate } from '@/core/contract/registration';
import { saveTextSource } from '@/core/contract/translations';
import { toLocale, toLocaleKey } from '@/core/domain/locale';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let admin: TestUser;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
});

const add = (locale: string) => admin.send(addLanguage, { body: toLocale(locale) });
const remove = (id: string) => admin.send(deleteLanguage, { query: { id } });

test('offers the languages that are not in the system, by name', async () => {
  const addable = await admin.call(getAddableLanguages);
  expect(addable).toContainEqual({ language: 'cs', country: 'CZ', name: 'Czech (Czechia)' });
  const keys = addable.map(toLocaleKey);
  expect(keys).toEqual(expect.arrayContaining(['pt_PT', 'pt_BR', 'fr_FR', 'de_AT', 'uk_UA']));
  expect(keys).not.toContain('pl_PL');
});

test('an added language reaches devices, and a deleted one leaves them', async () => {
  const before = await server.visitor.call(getTranslationVersion);
  expect((await add('FR_lu')).body).toEqual({ language: 'fr', country: 'LU' });
  const added = await server.visitor.call(getTranslationVersion);
  expect(added.id).not.toBe(before.id);
  expect(added.locales.map(toLocaleKey)).toContain('fr_LU');
  expect((await admin.call(getLanguages)).map(toLocaleKey)).toContain('fr_LU');
  expect((await add('fr_LU')).status).toBe(409);

  expect((await remove('fr_lu')).body).toBe(true);
  const deleted = await server.visitor.call(getTranslationVersion);
  expect(deleted.id).not.toBe(added.id);
  expect(deleted.locales).toEqual(before.locales);
  expect((await remove('fr_LU')).status).toBe(404);
});

test("a deleted language's texts come back with it", async () => {
  const saveInDutch = async () => (await server.visitor.call(getTranslations)).ACTION_SAVE.nl_NL;
  await add('nl_NL');
  await admin.call(saveTextSource, {
    body: { key: 'ACTION_SAVE', locale: toLocale('nl_NL'), value: 'Opslaan' },
  });
  await remove('nl_NL');
  expect(await saveInDutch()).toBeUndefined();
  await add('nl_NL');
  expect(await saveInDutch()).toBe('Opslaan');
});

test.each(['xx_DE', 'de_XX', 'de_ZZ', 'en_UK', 'iw_IL', 'german_DE', 'de_'])(
  'refuses to add %s',
  async (locale) => {
    expect((await add(locale)).status).toBe(400);
  },
);

test.each(['en_GB', 'de_DE'])('never deletes %s', async (locale) => {
  expect(await remove(locale)).toMatchObject({
    status: 409,
    fault: { translationKey: 'ERROR_LANGUAGE_REQUIRED' },
  });
});

test('says everything that uses a language, and keeps it', async () => {
  await add('it_IT');
  await server.addAccount('APP_USER', { email: 'a@example.com', preferredLocale: 'it_IT' });
  await server.addAccount('APP_USER', { email: 'b@example.com', fallbackLocale: 'it_IT' });
  await server.addAccount('LOCAL_ADMIN', {
    email: 'c@example.com',
    translationLanguages: ['it_IT'],
  });
  await server.services.write(null, (tx) =>
    tx.updateTable('regions').set({ defaultLocale: 'it_IT' }).execute(),
  );
  await server.visitor.call(registerCandidate, {
    body: {
      email: 'd@example.com',
      preferredLocale: toLocale('it_IT'),
      fallbackLocale: toLocale('en_GB'),
      regionId: 1,
      termsConfirmed: true,
      privacyPolicyConfirmed: true,
    },
  });

  const { status, body } = await remove('it_IT');
  expect(status).toBe(409);
  expect(body.errorDataList).toEqual([
    { translationKey: 'ERROR_LANGUAGE_OF_REGIONS', param: 'Europe' },
    { translationKey: 'ERROR_LANGUAGE_OF_ACCOUNTS', param: 'a@example.com, b@example.com' },
    { translationKey: 'ERROR_LANGUAGE_OF_CANDIDATES', param: 'd@example.com' },
    { translationKey: 'ERROR_LANGUAGE_OF_TRANSLATORS', param: 'c@example.com' },
  ]);
  expect((await admin.call(getLanguages)).map(toLocaleKey)).toContain('it_IT');
});
