import {
  addLanguage,
  deleteLanguage,
  getAddableLanguages,
  getLanguages,
} from '@/core/contract/languages';
import { REQUIRED_LOCALES, toLocale, toLocaleKey } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { bumpTextsVersion } from '@server/platform/db/versions';
import { ApiError, refuse } from '@server/platform/http/api-error';
import { createOnce } from '@server/platform/http/create-once';
import { route } from '@server/platform/http/route';
import { readLanguages } from '@server/platform/i18n/languages';
import { usesOfLanguage } from './uses';
import { commonLocales, isRealLocale } from './world-locales';

export const languageRoutes = [
  route(getLanguages, async ({ services }) => (await readLanguages(services.db)).map(toLocale)),

  route(getAddableLanguages, async ({ services, caller }) => {
    const added = await readLanguages(services.db);
    return commonLocales()
      .filter((locale) => !added.includes(locale))
      .map((locale) => ({ ...toLocale(locale), name: localeName(locale, caller.preferredLocale) }));
  }),

  route(addLanguage, (call) => {
    const { services, caller, body } = call;
    const locale = toLocaleKey(body);
    if (!isRealLocale(locale)) refuse('INVALID', 'ERROR_NO_SUCH_LOCALE', { param: locale });
    const audit = { username: caller.email, type: 'ADD_LANGUAGE', message: locale } as const;
    return createOnce(call, audit, async (tx) => {
      if ((await readLanguages(tx)).includes(locale)) {
        refuse('DUPLICATE', 'ERROR_LANGUAGE_EXISTS', { param: locale });
      }
      await tx.insertInto('languages').values({ locale }).execute();
      await bumpTextsVersion(tx, services.now());
      return body;
    });
  }),

  route(deleteLanguage, ({ services, caller, query: { id: locale } }) => {
    if (REQUIRED_LOCALES.includes(locale)) refuse('IN_USE', 'ERROR_LANGUAGE_REQUIRED');
    const audit = { username: caller.email, type: 'DELETE_LANGUAGE', message: locale } as const;
    return services.write(audit, async (tx) => {
      if (!(await readLanguages(tx)).includes(locale)) refuse('NOT_FOUND');
      const uses = await usesOfLanguage(tx, locale);
      if (uses.length > 0) throw new ApiError('IN_USE', uses);
      await tx.deleteFrom('languages').where('locale', '=', locale).execute();
      await bumpTextsVersion(tx, services.now());
      return true as const;
    });
  }),
];
