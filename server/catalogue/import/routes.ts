import {
  exportScoreTable,
  exportWorkbook,
  importScoreTable,
  importWorkbook,
  MEDIA_TYPES,
  scoreTableFileName,
  WORKBOOK_FILE_NAME,
} from '@/core/contract/catalogue-files';
import { fileReply } from '@server/platform/http/replies';
import { bulkRoute } from '@server/platform/http/route';
import { requireLanguages } from '@server/platform/i18n/languages';
import { writeCsv } from './files/write-csv';
import { writeXlsx } from './files/xlsx';
import { runImport } from './run-import';
import { planScoreTable, scoreSheet } from './score-table';
import { readSnapshot } from './snapshot';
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
      planFrom: (grids, planning) => planScoreTable(grids, query, planning),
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
      planFrom: planWorkbook,
    }),
  ),
];
