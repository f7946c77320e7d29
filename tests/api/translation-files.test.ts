import { beforeAll, describe, expect, test } from 'vitest';
import { addLanguage } from '@/core/contract/languages';
import { getTranslations } from '@/core/contract/public-texts';
import { exportTexts, importTexts, TEXT_FILE_FORMATS } from '@/core/contract/translation-files';
import {
  getCompleteness,
  getTranslationPage,
  removeText,
  saveTextSource,
} from '@/core/contract/translations';
import { toLocale } from '@/core/domain/locale';
import { writeTexts } from '@server/catalogue/entries/entry-texts';
import { writeXlsx } from '@server/catalogue/import/files/xlsx';
import { install } from '@server/install';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let admin: TestUser;
beforeAll(async () => {
  admin = await server.signIn('ADMIN');
  await admin.call(addLanguage, { body: toLocale('cs_CZ') });
});

const save = (key: string, locale: string, value: string) =>
  admin.send(saveTextSource, { body: { key, locale: toLocale(locale), value } });
const textsOf = async (key: string) =>
  (await admin.call(getTranslationPage, { query: { key } })).keys[0]?.texts;
const stateOf = async (key: string, locale = 'de_DE') =>
  (await textsOf(key))[locale]?.state ?? 'missing';
const download = (query: object = {}) =>
  admin.send(exportTexts, { query: { locale: 'de_DE', ...query } });
const upload = (body: unknown, query: object = {}, by = admin) =>
  by.send(importTexts, { body, query: { locale: 'de_DE', ...query } });
const sheet = (...rows: string[][]) =>
  writeXlsx([{ name: 'Mine', rows: [['key', 'Translation'], ...rows] }]);
const retarget = (xml: string, key: string, target: string) =>
  xml.replace(new RegExp(`(id="${key}".*?<target>).*?(</target>)`, 's'), `$1${target}$2`);

describe('a text', () => {
  test('is model-written until a person saves it, and outdated while its source differs', async () => {
    const key = 'ACTION_BACK';
    const { en_GB, de_DE } = await textsOf(key);
    expect([await stateOf(key), await stateOf(key, 'cs_CZ')]).toEqual(['model', 'missing']);
    await save(key, 'de_DE', de_DE.value);
    await save(key, 'en_GB', 'Go back');
    await install(server.services);
    expect(await textsOf(key)).toMatchObject({
      de_DE: { state: 'outdated', writtenFor: en_GB.value },
      pl_PL: { state: 'outdated' },
      en_GB: { state: 'reviewed' },
    });
    const query = { states: 'outdated', statesIn: 'pl_PL' };
    expect((await admin.call(getTranslationPage, { query })).keys).toMatchObject([{ key }]);
    await admin.call(removeText, { query: { key, locale: 'en_GB' } });
    expect([await stateOf(key), await stateOf(key, 'pl_PL')]).toEqual(['reviewed', 'model']);
  });

  test('of a product follows a change in the catalogue', async () => {
    const key = 'product.1.name';
    expect(await stateOf(key)).toBe('model');
    const names = { en_GB: 'Our base', pl_PL: 'Nasza baza' };
    await server.services.write(null, (tx) =>
      writeTexts(tx, 'product', [{ id: 1, names, descriptions: {} }]),
    );
    expect([await stateOf(key), await stateOf(key, 'pl_PL')]).toEqual(['outdated', 'reviewed']);
  });

  test('that is a legal template is missing, and the filled-in English one stands for it', async () => {
    const key = 'LEGAL_IMPRINT_TEXT';
    await save(key, 'en_GB', 'Linden Ltd');
    expect(await stateOf(key)).toBe('missing');
    const published = await server.visitor.call(getTranslations);
    expect(published[key].de_DE).toBe('Linden Ltd');
    expect(published.LEGAL_TERMS_TEXT.de_DE).toContain('Vorlage');
    const [german] = (await admin.call(getCompleteness)).filter(
      ({ locale }) => locale.language === 'de',
    );
    const { keys } = await admin.call(getTranslationPage, { query: { missingIn: 'de_DE' } });
    expect(keys.map((each) => each.key)).toContain(key);
    expect(german.total - german.translated).toBe(keys.length);
  });

  test.each([
    '<neu>Los</neu>',
    'Los',
    '<register>Los',
    '</register>Los<register>',
    '<register> </register>',
  ])('with the tags %s is refused', async (value) => {
    expect((await save('LOGIN_NO_ACCOUNT', 'de_DE', value)).fault.translationKey).toBe(
      'ERROR_TEXT_TAGS',
    );
  });

  test('can be cleared to its fallback, and only a custom key can be removed', async () => {
    const remove = async (query: object) =>
      (await admin.send(removeText, { query: { ...query } })).status;
    await save('TPYO', 'en_GB', 'Hello');
    await save('TPYO', 'cs_CZ', 'Ahoj');
    const polish = await server.signIn('LOCAL_ADMIN', { translationLanguages: ['pl_PL'] });
    expect((await polish.send(removeText, { query: { key: 'TPYO' } })).status).toBe(403);
    expect(await remove({ key: 'TPYO', locale: 'cs_CZ', version: 7 })).toBe(409);
    expect(await remove({ key: 'TPYO', locale: 'cs_CZ' })).toBe(200);
    expect((await server.visitor.call(getTranslations)).TPYO).toEqual({ en_GB: 'Hello' });
    expect(await remove({ key: 'TPYO' })).toBe(200);
    expect(await textsOf('TPYO')).toBeUndefined();
    for (const key of ['ACTION_SAVE', 'product.1.name']) expect(await remove({ key })).toBe(409);
    expect(await remove({ key: 'product.1.name', locale: 'en_GB' })).toBe(409);
  });
});

describe('a file', () => {
  test.each(TEXT_FILE_FORMATS)(
    'in %s comes back without a change, and carries any text whole',
    async (format) => {
      const odd = `=1+1 & &amp; <b> ]]> "é" _x0041_\n\n  two`;
      await save('product.2.description', 'de_DE', odd);
      const { bytes } = await download({ format });
      const { body } = await upload(bytes);
      expect(body).toMatchObject({ changes: [], refused: [], confirmed: 0 });
      expect(body.unchanged).toBeGreaterThan(1000);
      // Reviewing needs the file's text to equal the stored one.
      await save('product.2.description', 'en_GB', `${odd} in ${format}`);
      await upload((await download({ format, states: 'outdated' })).bytes, { confirms: true });
      expect((await textsOf('product.2.description')).de_DE).toMatchObject({
        value: odd,
        state: 'reviewed',
      });
    },
  );

  test('can hold only what consultants and clients see', async () => {
    const { text } = await download({ seenIn: 'salon' });
    expect(text).toContain('id="HOME_CREATE"');
    expect(text).not.toContain('id="AUDIT_TITLE"');
  });

  test('applies what its preview showed, and leaves out what the editor would refuse', async () => {
    const file = await sheet(
      ['ACTION_SAVE', 'Sichern'],
      ['PAGER_PAGE', 'Seite {seite}'],
      ['NO_SUCH', 'x'],
      ['ACTION_CANCEL', 'Nein'],
      ['ACTION_CANCEL', 'Halt'],
      ['ACTION_DELETE', ''],
    );
    const before = await textsOf('ACTION_SAVE');
    const preview = (await upload(file, { dryRun: true })).body;
    expect(preview.changes).toEqual([
      { key: 'ACTION_SAVE', from: before.de_DE.value, to: 'Sichern' },
    ]);
    expect(preview.refused.map(({ fault }) => fault.translationKey)).toEqual([
      'ERROR_TEXT_UNKNOWN_PLACEHOLDER',
      'ERROR_TEXT_KEY_UNKNOWN',
      'ERROR_TEXT_KEY_TWICE',
    ]);
    expect(await textsOf('ACTION_SAVE')).toEqual(before);

    await save('ACTION_SAVE', 'de_DE', 'Ablegen');
    expect((await upload(file, { expect: preview.fingerprint })).code).toBe('STALE');
    const again = (await upload(file, { dryRun: true })).body;
    expect((await upload(file, { expect: again.fingerprint })).body).toEqual(again);
    expect((await textsOf('ACTION_SAVE')).de_DE).toMatchObject({
      value: 'Sichern',
      state: 'reviewed',
    });
  });

  test('does not undo what changed while it was away, and points out where both sides did', async () => {
    let { text } = await download();
    text = retarget(
      text,
      'ACTION_DELETE',
      '<mrk mtype="seg" mid="1">Weg.</mrk> <mrk mtype="seg" mid="2">Ganz.</mrk>',
    );
    text = retarget(text, 'HOME_CREATE', 'Neu');
    await save('ACTION_CANCEL', 'de_DE', 'Lieber nicht');
    await save('ACTION_DELETE', 'de_DE', 'Tilgen');
    await save('HOME_CREATE', 'en_GB', 'Start');
    expect((await upload(Buffer.from(`\uFEFF${text}`, 'utf16le'))).body.changes).toMatchObject([
      { key: 'ACTION_DELETE', to: 'Weg. Ganz.', changedSince: 'translation' },
      { key: 'HOME_CREATE', changedSince: 'source' },
    ]);
    expect(await stateOf('HOME_CREATE')).toBe('outdated');
  });

  test('keeps to the languages and categories of a local administrator', async () => {
    const polish = await server.signIn('LOCAL_ADMIN', { translationLanguages: ['pl_PL'] });
    const file = await sheet(['EMAIL_GREETING', 'Hej']);
    expect((await upload(file, {}, polish)).status).toBe(403);
    expect((await upload(file, { locale: 'pl_PL' }, polish)).body).toMatchObject({
      changes: [],
      refused: [{ key: 'EMAIL_GREETING' }],
    });
  });

  test('of another language or kind is refused with the cause', async () => {
    for (const format of TEXT_FILE_FORMATS) {
      const { bytes } = await download({ format, locale: 'pl_PL', types: 'PDF' });
      expect((await upload(bytes)).fault.translationKey).toBe('ERROR_TEXT_FILE_LANGUAGE');
    }
    for (const body of [
      '',
      'Key,Translation',
      '<html/>',
      '<xliff><file>',
      '<xliff version="2.0"><file id="a"><unit id="b"/></file></xliff>',
    ]) {
      expect((await upload(body)).fault.translationKey).toBe('ERROR_TEXT_FILE_UNREADABLE');
    }
  });
});

test.each(['caution', 'substance'])(
  'no translation gives a %s the name of another',
  async (table) => {
    const [first, second] = [`${table}.1.name`, `${table}.2.name`];
    const refusedOf = async (...rows: string[][]) =>
      (await upload(await sheet(...rows))).body.refused.map(({ key }) => key);
    await save(first, 'de_DE', 'Eins');
    await save(second, 'de_DE', 'Zwei');
    expect((await save(second, 'de_DE', 'eins ')).fault.translationKey).toBe(
      'ERROR_TERM_NAME_TAKEN',
    );
    expect(await refusedOf([second, 'EINS'])).toEqual([second]);
    expect(await refusedOf([first, 'Drei'], [second, 'Drei'])).toEqual([first, second]);
    expect(await refusedOf([first, 'Zwei'], [second, 'Eins'])).toEqual([]);
    expect((await textsOf(first)).de_DE.value).toBe('Zwei');
  },
);
