import { downloadPdf, generatePdf, reportPdfEvent } from '@/core/contract/formulas';
import { referenceOf } from '@/core/domain/reference';
import { refuse } from '@server/platform/http/api-error';
import { fileReply } from '@server/platform/http/replies';
import { route } from '@server/platform/http/route';
import { writeWithIdempotencyKey } from '../feed/keyed-write';
import { renderPdf } from './render-pdf';
import {
  labelOf,
  requireFormula,
  storedContent,
  toFormula,
  updateFormula,
  type FormulaHead,
} from './stored';

const EVENT_TYPES = {
  GENERATED: 'GENERATE_PDF_SKIN_CARE_PROGRAM',
  DOWNLOADED: 'DOWNLOAD_PDF',
} as const;

export const pdfRoutes = [
  // No file is kept: a download renders the formula with these switches, so it is never stale.
  route(generatePdf, async (call) => {
    const { id, ...pdfOptions } = call.body;
    const { pdfId } = await writeWithIdempotencyKey<FormulaHead & { pdfId: number }>(call, {
      audit: { type: EVENT_TYPES.GENERATED, describe: labelOf },
      content: call.rawBody,
      async change(write) {
        const row = await requireFormula(write.tx, write.caller.salonId, { id });
        const content = JSON.stringify({ ...storedContent(row), pdfOptions });
        const head = await updateFormula(write, row, { content, pdfId: write.seq });
        return { ...head, pdfId: write.seq };
      },
    });
    return { id: pdfId };
  }),

  route(downloadPdf, async ({ services, caller, query }) => {
    const row = await requireFormula(services.db, caller.salonId, { id: query.mixtureId });
    if (row.pdfId !== query.pdfId) refuse('NOT_FOUND');
    const content = await renderPdf(services, caller, toFormula(row));
    const audit = { username: caller.email, type: EVENT_TYPES.DOWNLOADED, message: labelOf(row) };
    await services.writeConcurrently(audit, () => Promise.resolve());
    return fileReply({ content, mediaType: 'application/pdf', fileName: `${row.id}.pdf` });
  }),

  // The formula may be deleted by now, or still wait on the device: the PDF was made all the same.
  route(reportPdfEvent, async (call) => {
    const { uuid, event } = call.body;
    return writeWithIdempotencyKey<true>(call, {
      audit: { type: EVENT_TYPES[event], describe: () => referenceOf(uuid) },
      content: call.rawBody,
      change: () => Promise.resolve(true),
    });
  }),
];
