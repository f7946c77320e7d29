import { loadLogo } from '@/core/pdf/layout/logo';

/** Asks the PDF's own reader, so that a logo that is saved is a logo that prints. */
export async function isPrintableLogo(dataUrl: string): Promise<boolean> {
  const { jsPDF } = await import('jspdf');
  return loadLogo(new jsPDF(), dataUrl, { width: 1, height: 1 }) !== undefined;
}
