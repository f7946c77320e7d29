import { EntryDescriptionSchema } from '@/core/contract/entries';
import type { StoredUsage } from '@/core/contract/safety';
import type { SafetyData } from '@/core/domain/catalogue/safety-data';
import { UsageDataSchema } from '@/core/domain/catalogue/usage-data';
import type { LocaleKey } from '@/core/domain/locale';
import type { ProductRecord } from '../../entries/products';
import { LAYER_WORDS, TIME_WORDS, YES_OR_NO, yesOrNo } from '../words';
import {
  asNumber,
  asOneOf,
  asPercent,
  asText,
  column,
  orNone,
  textColumn,
  type Column,
  type Parse,
} from './column';

const withSafety = ({ safety }: ProductRecord, change: Partial<SafetyData>) => ({
  safety: { ...safety, ...change },
});

const usageColumn = <Field extends keyof StoredUsage>(
  heading: string,
  field: Field,
  parse: Parse<StoredUsage[Field]>,
): Column<ProductRecord> =>
  column({
    heading,
    parse,
    show: ({ usage }: ProductRecord) => usage[field] || null,
    set: ({ usage }, value) => ({ usage: { ...usage, [field]: value } }),
  });

const { inci, daysAfterMixing } = UsageDataSchema.entries;

/** What fits one cell. Cautions, strengths and conflicts have sheets of their own. */
export const safetyColumns = (locales: readonly LocaleKey[]): Column<ProductRecord>[] => [
  column({
    heading: 'Assessed',
    parse: asOneOf(YES_OR_NO),
    show: ({ safety }: ProductRecord) => yesOrNo(safety.assessed),
    set: (record, assessed: boolean) => withSafety(record, { assessed }),
  }),
  column({
    heading: 'Maximum share %',
    parse: orNone(asPercent),
    show: ({ safety }: ProductRecord) => safety.maxSharePercent,
    set: (record, maxSharePercent: number | null) => withSafety(record, { maxSharePercent }),
  }),
  usageColumn('Days after mixing', 'daysAfterMixing', orNone(asNumber(daysAfterMixing.wrapped))),
  usageColumn('Time of use', 'timeOfUse', asOneOf(TIME_WORDS)),
  usageColumn('Layer', 'layer', asOneOf(LAYER_WORDS)),
  usageColumn('INCI', 'inci', asText(inci.wrapped)),
  ...locales.map((locale) =>
    textColumn<'precautions', ProductRecord>(
      { field: 'precautions', locale },
      `Precautions ${locale}`,
      EntryDescriptionSchema,
    ),
  ),
];
