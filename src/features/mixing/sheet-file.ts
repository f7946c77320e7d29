import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { renderJarSheetPdf } from '@/core/pdf/formula-pdf';
import { sheetFileName } from '@/core/pdf/sheet-file-name';
import type { AccountStore } from '@/device/db/account-store';
import type { SavedBatch } from '@/device/db/batches';
import { loadPrintFonts } from '@/hooks/print-fonts';
import { loadPrintLanguage } from '@/hooks/print-language';
import { readSheetPeople } from '@/hooks/sheet-people';

/** Import this module lazily: it brings jsPDF. */
export async function makeSheetFile(
  store: AccountStore,
  batch: SavedBatch,
  catalogue: Catalogue,
): Promise<File> {
  const [people, translator, fonts] = await Promise.all([
    readSheetPeople(store, batch),
    // The record's texts are in this language, whichever the client prefers by now.
    loadPrintLanguage(batch.language),
    loadPrintFonts(),
  ]);
  const bytes = renderJarSheetPdf({ ...people, batch, catalogue, translator, fonts });
  return new File([bytes], sheetFileName(batch.number, translator), { type: 'application/pdf' });
}
