import type { LabelPaper } from '@/core/domain/jar/label-choices';
import { layOutLabel, renderLabelPdf, type LabelPdfInput } from '@/core/pdf/label-pdf';
import type { LabelLayout } from '@/core/pdf/layout/label-pieces';
import { loadPrintFonts } from '@/hooks/print-fonts';
import { loadPrintLanguage } from '@/hooks/print-language';
import type { StoredLabel } from './label-source';

// Import this module lazily: it brings jsPDF.

const SUFFIXES = { ROLL: '62mm', A4: 'A4' };

async function inputOf(label: StoredLabel, paper: LabelPaper): Promise<LabelPdfInput> {
  const [translator, fonts] = await Promise.all([
    loadPrintLanguage(label.batch.language),
    loadPrintFonts(),
  ]);
  return { ...label, paper, translator, fonts };
}

export async function makeLabelFile(label: StoredLabel, paper: LabelPaper): Promise<File> {
  const name = `${label.batch.number}-${SUFFIXES[paper]}.pdf`;
  return new File([renderLabelPdf(await inputOf(label, paper))], name, { type: 'application/pdf' });
}

export const previewLabel = async (label: StoredLabel): Promise<LabelLayout> =>
  layOutLabel(await inputOf(label, 'ROLL'));
