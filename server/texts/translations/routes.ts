import {
  getAllowedLocales,
  getCompleteness,
  getLocales,
  getTextSources,
  getTranslationPage,
  saveTextSource,
} from '@/core/contract/translations';
import { toLocale, toLocaleKey } from '@/core/domain/locale';
import { BACK_OFFICE } from '@/core/domain/roles';
import { route } from '@server/platform/http/route';
import { readLanguages } from '@server/platform/i18n/languages';
import {
  readAllowedLocales,
  readCompleteness,
  readTextSources,
  readTranslationPage,
} from './queries';
import { saveText } from './save-text';

export const translationRoutes = [
  route(getTextSources, async ({ services, caller }) => {
    const texts = await readTextSources(services.db);
    if (BACK_OFFICE.includes(caller.role)) return texts;
    return texts
      .filter((text) => text.textType !== 'EMAIL')
      .map((text) => ({ ...text, comment: '' }));
  }),

  route(saveTextSource, ({ services, caller, body }) => {
    const message = `${body.key} (${toLocaleKey(body.locale)})`;
    return services.write({ username: caller.email, type: 'SAVE_TRANSLATION', message }, (tx) =>
      saveText(tx, body, { caller, now: services.now() }),
    );
  }),

  route(getTranslationPage, ({ services, query }) =>
    services.snapshot((db) => readTranslationPage(db, query)),
  ),

  route(getCompleteness, ({ services }) => services.snapshot(readCompleteness)),

  route(getLocales, async ({ services }) => (await readLanguages(services.db)).map(toLocale)),

  route(getAllowedLocales, async ({ services, caller }) =>
    (await readAllowedLocales(services.db, caller)).map(toLocale),
  ),
];
