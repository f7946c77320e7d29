import type { Brand } from '@/core/domain/brand/brand';
import { createTranslator, type TextLayer } from '@/core/i18n/translator';
import type { SheetSource } from '@/core/pdf/sheet';
import type { Task } from '@server/platform/work/thread';

/** A translator is made of functions, which cannot cross to another thread. Its texts can. */
type SheetInput = Omit<SheetSource, 'translator'> & { texts: TextLayer[]; brand: Brand };

export const sheetTask: Task<SheetInput, Uint8Array<ArrayBuffer>> = {
  name: 'sheet',
  async run({ texts, brand, ...source }) {
    // The renderer and its fonts are large, and the main thread never needs them.
    const { renderFormulaPdf } = await import('@/core/pdf/formula-pdf');
    const { embeddedFonts: fonts } = await import('@/core/pdf/fonts-embedded');
    return renderFormulaPdf({ ...source, translator: createTranslator(texts, brand), fonts });
  },
};
