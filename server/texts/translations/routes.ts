import {
  getAllowedLocales,
  getCompleteness,
  getLocales,
  getTextSources,
  getTranslationPage,
  removeText,
  saveTextSource,
  type TextSource,
} from '@/core/contract/translations';
import { toLocale, toLocaleKey } from '@/core/domain/locale';
import { BACK_OFFICE } from '@/core/domain/roles';
import { changesBetween } from '@server/platform/audit/changes';
import type { Audit } from '@server/platform/db/write';
import { createOnce } from '@server/platform/http/create-once';
import { route } from '@server/platform/http/route';
import { readLanguages } from '@server/platform/i18n/languages';
import {
  readAllowedLocales,
  readCompleteness,
  readTextSources,
  readTranslationPage,
} from './queries';
import { removeTextOrKey } from './remove-text';
import { readText, saveText } from './save-text';

export const translationRoutes = [
  route(getTextSources, async ({ services, caller }) => {
    const texts = await readTextSources(services.db);
    if (BACK_OFFICE.includes(caller.role)) return texts;
    return texts
      .filter((text) => text.textType !== 'EMAIL')
      .map((text) => ({ ...text, comment: '' }));
  }),

  route(saveTextSource, async (call) => {
    const { services, caller, body } = call;
    const locale = toLocaleKey(body.locale);
    let from = '';
    const audit: Audit<TextSource> = {
      username: caller.email,
      type: 'SAVE_TRANSLATION',
      message: `${body.key} (${locale})`,
      changes: ({ value }) =>
        changesBetween({ TRANSLATION_TEXT: from }, { TRANSLATION_TEXT: value }),
    };
    return createOnce(call, audit, async (tx) => {
      from = (await readText(tx, body.key, locale))?.value ?? '';
      return saveText(tx, body, { caller, now: services.now() });
    });
  }),

  route(removeText, async ({ services, caller, query }) => {
    const message = query.locale ? `${query.key} (${query.locale})` : query.key;
    await services.write({ username: caller.email, type: 'DELETE_TRANSLATION', message }, (tx) =>
      removeTextOrKey(tx, query, { caller, now: services.now() }),
    );
    return true as const;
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
