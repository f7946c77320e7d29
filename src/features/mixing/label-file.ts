import { renderLabelPdf } from '@/core/pdf/label-pdf';
import type { LabelPaper } from '@/core/pdf/layout/label-theme';
import type { AccountStore } from '@/device/db/account-store';
import type { SavedBatch } from '@/device/db/batches';
import { findClient } from '@/device/db/clients';
import { loadPrintFonts } from '@/hooks/print-fonts';
import { loadPrintLanguage } from '@/hooks/print-language';

const SUFFIXES: Record<LabelPaper, string> = { ROLL: '62mm', A4: 'A4' };

/** Import this module lazily: it brings jsPDF. */
export async function makeLabelFile(
  store: AccountStore,
  batch: SavedBatch,
  paper: LabelPaper,
): Promise<File> {
  const [author, client, translator, fonts] = await Promise.all([
    store.state.get('profile'),
    batch.clientUuid === null ? undefined : findClient(store, batch.clientUuid),
    loadPrintLanguage(batch.language),
    loadPrintFonts(),
  ]);
  const bytes = renderLabelPdf({ batch, author, client, translator, fonts, paper });
  return new File([bytes], `${batch.number}-${SUFFIXES[paper]}.pdf`, { type: 'application/pdf' });
}
