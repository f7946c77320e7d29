import {
  getTranslations,
  getTranslationVersion,
  type Translations,
} from '@/core/contract/public-texts';
import { FINAL_FALLBACK, toLocale } from '@/core/domain/locale';
import type { Db } from '@server/platform/db/tables';
import { readVersions } from '@server/platform/db/versions';
import { createReplyCache } from '@server/platform/http/etags';
import { route } from '@server/platform/http/route';
import { readLanguages } from '@server/platform/i18n/languages';
import { isTemplate } from './translations/originals';

async function readPublicTexts(db: Db): Promise<Translations> {
  const rows = await db
    .selectFrom('translations')
    .innerJoin('translationKeys', 'translationKeys.key', 'translations.key')
    .innerJoin('languages', 'languages.locale', 'translations.locale')
    .select(['translations.key', 'translations.locale', 'value'])
    .where('type', '!=', 'EMAIL')
    .execute();
  // A map, since an administrator may name a key `constructor`.
  const byKey = new Map<string, Record<string, string>>();
  for (const { key, locale, value } of rows) byKey.set(key, { ...byKey.get(key), [locale]: value });
  // A template counts as missing. Left out, it would still show, since each app has it built in.
  for (const { key, locale } of rows.filter((row) => isTemplate(row.key, row.locale, row.value))) {
    const texts = byKey.get(key) ?? {};
    const english = texts[FINAL_FALLBACK];
    if (english && !isTemplate(key, FINAL_FALLBACK, english)) texts[locale] = english;
  }
  return Object.fromEntries(byKey);
}

const cachedTexts = createReplyCache();

export const publicTextRoutes = [
  route(getTranslations, async (call) => {
    const { db } = call.services;
    const { textsVersion } = await readVersions(db);
    return cachedTexts(call, textsVersion, () => readPublicTexts(db));
  }),

  route(getTranslationVersion, async ({ services: { db } }) => {
    // The id first: if a change falls between the two reads, the next check fetches again.
    const { textsVersion } = await readVersions(db);
    return { id: textsVersion, locales: (await readLanguages(db)).map(toLocale) };
  }),
];
