import { jsToXliff12 } from 'xliff';
import { FINAL_FALLBACK, toLanguageTag, type LocaleKey } from '@/core/domain/locale';
import { refuse } from '@server/platform/http/api-error';
import type { Services } from '@server/platform/services';
import { requireLanguage, type ExportedUnit, type Unit } from './units';
import { xliffTask, type XliffUpload } from './xliff-task';

/** The writer takes `&amp;` for an escape that is already made. */
const escaped = (text: string): string => text.replaceAll('&amp;', '&amp;amp;');

export async function writeXliff(units: ExportedUnit[], locale: LocaleKey): Promise<string> {
  const texts = units.map(
    ({ key, source, target, check, state, note }) =>
      [
        key,
        {
          source: escaped(source),
          ...(target && { target: escaped(target) }),
          note: [state, escaped(note)].filter(Boolean),
          additionalAttributes: { 'xml:space': 'preserve', extradata: check },
        },
      ] as const,
  );
  const xml = await jsToXliff12({
    sourceLanguage: toLanguageTag(FINAL_FALLBACK),
    targetLanguage: toLanguageTag(locale),
    resources: { texts: Object.fromEntries(texts) },
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}\n`;
}

export async function readXliff(
  { shares }: Services,
  accountId: number,
  upload: XliffUpload,
): Promise<Unit[]> {
  const { targetLanguage, units } =
    (await shares.offThread(accountId, xliffTask, () => upload)) ??
    refuse('INVALID', 'ERROR_TEXT_FILE_UNREADABLE');
  requireLanguage(targetLanguage, upload.locale);
  return units;
}
