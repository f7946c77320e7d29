import { promisify } from 'node:util';
import * as v from 'valibot';
import { xliff12ToJs } from 'xliff';
import type { LocaleKey } from '@/core/domain/locale';
import { decodeText, likelyEncoding } from '@/core/spreadsheet/decode-text';
import type { Task } from '@server/platform/work/thread';
import type { Unit } from './units';

const parseXliff = promisify(xliff12ToJs);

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

export interface XliffUpload {
  bytes: Uint8Array;
  locale: LocaleKey;
}

interface XliffContent {
  targetLanguage: string | undefined;
  units: Unit[];
}

/** An unreadable file gives undefined, since an error would end the thread. */
export const xliffTask: Task<XliffUpload, XliffContent | undefined> = {
  name: 'xliff',
  async run({ bytes, locale }) {
    try {
      const xml = decodeText(bytes, likelyEncoding(bytes, locale));
      const parsed = await parseXliff(xml, { captureSpacesBetweenElements: true });
      const { targetLanguage, resources } = v.parse(DocumentSchema, parsed);
      return { targetLanguage, units: Object.values(resources).flatMap(unitsIn) };
    } catch {
      return undefined;
    }
  },
};
