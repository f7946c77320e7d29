import { jsPDF } from 'jspdf';
import { toLocale, type LocaleKey } from '@/core/domain/locale';
import type { Painter, PdfFonts } from '../fonts';
import { FONT_NAMES, PAGE } from './theme';

interface DocumentDetails {
  title: string;
  locale: LocaleKey;
  uuid: string;
  date: string;
  fonts: PdfFonts;
}

const painters = new WeakMap<jsPDF, Painter | undefined>();

/** The painter that came with a document's fonts. */
export const painterOf = (doc: jsPDF): Painter | undefined => painters.get(doc);

/** An empty A4 document. It embeds only the letters that get used. */
export function createDocument(details: DocumentDetails): jsPDF {
  const { title, locale, uuid, date, fonts } = details;
  const doc = new jsPDF({
    unit: 'mm',
    format: [PAGE.width, PAGE.height],
    compress: true,
    putOnlyUsedFonts: true,
    floatPrecision: 3,
  });
  for (const weight of ['regular', 'medium'] as const) {
    doc.addFileToVFS(weight, fonts[weight]);
    doc.addFont(weight, FONT_NAMES[weight], 'normal');
  }
  painters.set(doc, fonts.painter);
  doc.setDocumentProperties({ title, creator: 'Mixtura' });
  doc.viewerPreferences({ DisplayDocTitle: true });
  // jsPDF knows "pl" but not "pl-PL", and skips a language that it does not know.
  doc.setLanguage(toLocale(locale).language as Parameters<jsPDF['setLanguage']>[0]);
  // Left alone, these two come from the clock and from chance.
  doc.setCreationDate(new Date(date));
  doc.setFileId(uuid.replaceAll('-', ''));
  return doc;
}
