import type { Translator } from '@/core/i18n/translator';

/** Such as `skin-care-1DQQ-R7JX.pdf`. It never names the client: erasure cannot reach a download. */
export function sheetFileName(code: string, { t }: Translator): string {
  // An administrator may have reworded the text.
  const words = t('HANDOVER_FILE_NAME').replace(/[^\p{L}\p{N}]+/gu, '-');
  return `${words}-${code}.pdf`;
}
