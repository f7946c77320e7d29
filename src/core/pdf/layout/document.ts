import { jsPDF } from 'jspdf';
import { DEFAULT_BRAND, type Brand } from '@/core/domain/brand/brand';
import { toLocale } from '@/core/domain/locale';
import type { Translator } from '@/core/i18n/translator';
import type { Painter, PdfFonts } from '../fonts';
import { COLOURS, FONT_NAMES, PAGE } from './theme';

interface DocumentDetails {
  title: string;
  translator: Translator;
  uuid: string;
  date: string;
  fonts: PdfFonts;
}

const painters = new WeakMap<jsPDF, Painter | undefined>();

/** The painter that came with a document's fonts. */
export const painterOf = (doc: jsPDF): Painter | undefined => painters.get(doc);

const brands = new WeakMap<jsPDF, Brand>();

export const brandOf = (doc: jsPDF): Brand => brands.get(doc) ?? DEFAULT_BRAND;

/** A colour of the theme as this document prints it: the accent is its brand's. */
export const inkOf = (doc: jsPDF, colour: string): string =>
  colour === COLOURS.accent ? brandOf(doc).accents.light.DEFAULT : colour;

/** An empty A4 document. It embeds only the letters that get used. */
export function createDocument(details: DocumentDetails): jsPDF {
  const { title, translator, uuid, date, fonts } = details;
  const { locale, brand } = translator;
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
  brands.set(doc, brand);
  doc.setDocumentProperties({ title, creator: brand.name });
  doc.viewerPreferences({ DisplayDocTitle: true });
  // jsPDF knows "pl" but not "pl-PL", and skips a language that it does not know.
  doc.setLanguage(toLocale(locale).language as Parameters<jsPDF['setLanguage']>[0]);
  // Left alone, these two come from the clock and from chance.
  doc.setCreationDate(new Date(date));
  doc.setFileId(uuid.replaceAll('-', ''));
  return doc;
}
