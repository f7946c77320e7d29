import type { PdfFonts } from '@/core/pdf/fonts';
import { fetchFonts } from '@/core/pdf/fonts-fetched';
import { createCanvasPainter } from './canvas-painter';

let loaded: PdfFonts | undefined;

/** The embedded font, and the browser's own fonts for what it lacks. */
export async function loadPrintFonts(): Promise<PdfFonts> {
  const fonts = await fetchFonts();
  return (loaded ??= { ...fonts, painter: await createCanvasPainter(fonts) });
}
