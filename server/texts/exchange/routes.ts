import {
  exportTexts,
  importTexts,
  TEXT_MEDIA_TYPES,
  textFileName,
  type TextImport,
} from '@/core/contract/translation-files';
import { isZip } from '@/core/spreadsheet/read-spreadsheet';
import { firstChanges } from '@server/platform/audit/changes';
import type { Db } from '@server/platform/db/tables';
import type { Audit } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import { fileReply } from '@server/platform/http/replies';
import { bulkRoute, type Call } from '@server/platform/http/route';
import { loadTranslator } from '@server/platform/i18n/translator';
import { mayEdit, requireTranslator, storeTexts } from '../translations/save-text';
import { passes, readStandings } from '../translations/states';
import { planImport } from './plan';
import { checkOf, type ExportedUnit } from './units';
import { readXliff, writeXliff } from './xliff-file';
import { readTextSheet, writeTextSheet } from './xlsx-file';

async function readUnits(
  db: Db,
  { caller, query }: Call<typeof exportTexts>,
): Promise<ExportedUnit[]> {
  await requireTranslator(db, caller, query.locale);
  const { t } = await loadTranslator(db, {
    preferredLocale: caller.preferredLocale,
    types: ['INTERFACE'],
  });
  return (await readStandings(db, query.locale))
    .filter(
      (each) => (each.source ?? each.text) && mayEdit(caller, each.type) && passes(each, query),
    )
    .map(({ key, type, source, text, state }) => ({
      key,
      source: source?.value ?? '',
      target: text?.value ?? '',
      check: checkOf(text?.value ?? ''),
      state: t(`TEXT_STATE_${state.toUpperCase() as Uppercase<typeof state>}`),
      note: [...new Set([t(`TEXT_TYPE_${type}`), source?.comment, text?.comment])]
        .filter(Boolean)
        .join('. '),
    }));
}

export const textFileRoutes = [
  bulkRoute(exportTexts, async (call) => {
    const { locale, format } = call.query;
    const units = await call.services.snapshot((db) => readUnits(db, call));
    if (units.length === 0) refuse('NOT_FOUND', 'ERROR_NO_TEXTS_TO_EXPORT');
    const content = await (format === 'xliff' ? writeXliff : writeTextSheet)(units, locale);
    return fileReply({
      content,
      mediaType: TEXT_MEDIA_TYPES[format] + (format === 'xliff' ? '; charset=utf-8' : ''),
      fileName: textFileName(locale, format),
    });
  }),

  bulkRoute(importTexts, async ({ services, caller, query, body }) => {
    const { locale, dryRun, confirms, expect } = query;
    const units = isZip(body)
      ? await readTextSheet(body, locale)
      : await readXliff(services, caller.id, { bytes: body, locale });
    if (units.length === 0) refuse('INVALID', 'ERROR_TEXT_FILE_UNREADABLE');
    const request = { caller, locale, confirms };
    if (dryRun) return (await services.snapshot((db) => planImport(db, units, request))).report;

    const audit: Audit<TextImport> = {
      username: caller.email,
      type: 'IMPORT_TRANSLATIONS',
      message: ({ changes, confirmed }) => `${locale} (${changes.length + confirmed})`,
      changes: ({ changes }) =>
        firstChanges(changes.map(({ key, from, to }) => ({ label: `[${key}]`, from, to }))),
      unless: ({ changes, confirmed }) => changes.length + confirmed === 0,
    };
    return services.write(audit, async (tx) => {
      const { report, writes } = await planImport(tx, units, request);
      if (writes.length === 0) return report;
      if ((expect ?? report.fingerprint) !== report.fingerprint)
        refuse('STALE', 'ERROR_TEXTS_CHANGED_SINCE');
      await storeTexts(tx, writes, services.now());
      return report;
    });
  }),
];
