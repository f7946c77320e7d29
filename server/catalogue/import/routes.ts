import {
  exportScoreTable,
  exportWorkbook,
  importScoreTable,
  importWorkbook,
  MEDIA_TYPES,
  scoreTableFileName,
  WORKBOOK_FILE_NAME,
} from '@/core/contract/catalogue-files';
import {
  getLastImport,
  getListTemplate,
  readListLayout,
  TEMPLATE_FILE_NAME,
  undoLastImport,
} from '@/core/contract/product-lists';
import { fileReply } from '@server/platform/http/replies';
import { bulkRoute, route } from '@server/platform/http/route';
import { requireLanguages } from '@server/platform/i18n/languages';
import { loadTranslator } from '@server/platform/i18n/translator';
import { readFile } from './files/read-file';
import { writeCsv } from './files/write-csv';
import { writeXlsx } from './files/xlsx';
import { createFindings } from './findings';
import { layoutOf } from './list/layout';
import { planList } from './list/plan-list';
import { templateSheets } from './list/template';
import { runImport } from './run-import';
import { scoreSheet } from './score-table';
import { readSnapshot } from './snapshot';
import { readLastImport, undoImport } from './undo/undo-import';
import { planWorkbook, workbookSheets } from './workbook/workbook';

export const importRoutes = [
  bulkRoute(exportScoreTable, async ({ services, query: { locale, format } }) => {
    await requireLanguages(services.db, { locale });
    const sheet = await scoreSheet(await services.snapshot(readSnapshot), locale);
    const content = await (format === 'csv' ? writeCsv(sheet, locale) : writeXlsx([sheet]));
    const mediaType = format === 'csv' ? `${MEDIA_TYPES.csv}; charset=utf-8` : MEDIA_TYPES.xlsx;
    return fileReply({ content, mediaType, fileName: scoreTableFileName(format) });
  }),

  bulkRoute(importScoreTable, ({ services, caller, query, body }) =>
    runImport(services, {
      ...query,
      file: body,
      audit: { username: caller.email, type: 'IMPORT_SCORES' },
      planFrom: (grids, planning) => planList(grids, query, planning),
    }),
  ),

  bulkRoute(exportWorkbook, async ({ services, query: { locale } }) => {
    await requireLanguages(services.db, { locale });
    const sheets = await workbookSheets(await services.snapshot(readSnapshot), locale);
    const content = await writeXlsx(sheets);
    return fileReply({ content, mediaType: MEDIA_TYPES.xlsx, fileName: WORKBOOK_FILE_NAME });
  }),

  bulkRoute(importWorkbook, ({ services, caller, query, body }) =>
    runImport(services, {
      ...query,
      file: body,
      audit: { username: caller.email, type: 'IMPORT_CATALOGUE' },
      planFrom: (grids, planning) => planWorkbook(grids, query, planning),
    }),
  ),

  bulkRoute(readListLayout, async ({ services, query, body }) => {
    await requireLanguages(services.db, { locale: query.locale });
    const file = await readFile(body, { ...query, findings: createFindings() });
    return layoutOf(services.db, file, {
      ...query,
      snapshot: await services.snapshot(readSnapshot),
    });
  }),

  bulkRoute(getListTemplate, async ({ services, query: { locale } }) => {
    await requireLanguages(services.db, { locale });
    const translator = await loadTranslator(services.db, { preferredLocale: locale });
    const sheets = templateSheets(await services.snapshot(readSnapshot), locale, translator);
    const content = await writeXlsx(sheets);
    return fileReply({ content, mediaType: MEDIA_TYPES.xlsx, fileName: TEMPLATE_FILE_NAME });
  }),

  route(getLastImport, async ({ services }) => ({
    lastImport: await services.snapshot(readLastImport),
  })),

  bulkRoute(undoLastImport, async ({ services, caller, query }) => {
    await undoImport(services, query.id, caller.email);
    return true as const;
  }),
];
