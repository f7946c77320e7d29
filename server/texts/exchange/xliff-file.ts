import { promisify } from 'node:util';
import * as v from 'valibot';
import { jsToXliff12, xliff12ToJs } from 'xliff';
import { FINAL_FALLBACK, toLanguageTag, type LocaleKey } from '@/core/domain/locale';
import { decodeText, likelyEncoding } from '@/core/spreadsheet/decode-text';
import { refuse } from '@server/platform/http/api-error';
import { requireLanguage, type ExportedUnit, type Unit } from './units';

const parseXliff = promisify(xliff12ToJs);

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

const RecordSchema = v.record(v.string(), v.unknown());

const DocumentSchema = v.object({
  // The reader names every version but 1.2.
  xliffVersion: v.optional(v.picklist(['1.0', '1.1'])),
  targetLanguage: v.optional(v.string()),
  resources: v.record(v.string(), RecordSchema),
});

const UnitSchema = v.object({
  source: v.optional(v.unknown()),
  target: v.optional(v.unknown()),
  groupUnits: v.optional(RecordSchema),
  additionalAttributes: v.optional(v.object({ extradata: v.optional(v.string()) })),
});

/** Translation tools wrap each sentence in a marker of their own. */
function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  if (Array.isArray(content)) return content.map(textOf).join('');
  if (!v.is(RecordSchema, content)) return '';
  return Object.values(content)
    .map((element) => (v.is(RecordSchema, element) ? textOf(element.contents) : ''))
    .join('');
}

function unitsIn(group: Record<string, unknown>): Unit[] {
  return Object.entries(group).flatMap(([key, unit]) => {
    const { source, target, groupUnits, additionalAttributes } = v.parse(UnitSchema, unit);
    if (groupUnits) return unitsIn(groupUnits);
    return {
      key,
      source: textOf(source),
      target: textOf(target),
      check: additionalAttributes?.extradata ?? '',
    };
  });
}

export async function readXliff(bytes: Uint8Array, locale: LocaleKey): Promise<Unit[]> {
  const xml = decodeText(bytes, likelyEncoding(bytes, locale));
  const { targetLanguage, units } = await parseXliff(xml, { captureSpacesBetweenElements: true })
    .then((parsed) => v.parse(DocumentSchema, parsed))
    .then((document) => ({
      ...document,
      units: Object.values(document.resources).flatMap(unitsIn),
    }))
    .catch(() => refuse('INVALID', 'ERROR_TEXT_FILE_UNREADABLE'));
  requireLanguage(targetLanguage, locale);
  return units;
}
