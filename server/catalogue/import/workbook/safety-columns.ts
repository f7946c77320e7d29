import { EntryDescriptionSchema } from '@/core/contract/entries';
import type { StoredUsage } from '@/core/contract/safety';
import { parseNumber } from '@/core/domain/catalogue/cells';
import { DensitySchema, PastedCompositionSchema } from '@/core/domain/catalogue/composition';
import { writeIngredientList, type Ingredient } from '@/core/domain/catalogue/ingredient-list';
import type { SafetyData } from '@/core/domain/catalogue/safety-data';
import { UsageDataSchema } from '@/core/domain/catalogue/usage-data';
import type { LocaleKey } from '@/core/domain/locale';
import type { ProductRecord } from '../../entries/products';
import { usageAfter } from '../../safety/usage';
import { LAYER_WORDS, TIME_WORDS, YES_OR_NO, yesOrNo } from '../words';
import {
  asNumber,
  asOneOf,
  asPercent,
  checked,
  clears,
  column,
  orNone,
  textColumn,
  type Column,
  type Parse,
} from './column';

const withSafety = ({ safety }: ProductRecord, change: Partial<SafetyData>) => ({
  safety: { ...safety, ...change },
});

const usageColumn = <
  Field extends Exclude<keyof StoredUsage, 'inci' | 'composition' | 'needsSunscreen'>,
>(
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

const { daysAfterMixing } = UsageDataSchema.entries;

const asIngredientList: Parse<Ingredient[]> = (text) =>
  checked(PastedCompositionSchema, clears(text) ? '' : text);

/** Unlike a count of days, "1,050" can only be a fraction here. */
const asDensity: Parse<number> = (text) =>
  checked(DensitySchema, clears(text) ? 1 : (parseNumber(text) ?? Number.NaN));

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
  column({
    heading: 'Needs sunscreen',
    parse: asOneOf(YES_OR_NO),
    show: ({ usage }: ProductRecord) =>
      usage.needsSunscreen === undefined ? null : yesOrNo(usage.needsSunscreen),
    set: ({ usage }, needsSunscreen: boolean) => ({ usage: { ...usage, needsSunscreen } }),
  }),
  usageColumn('Layer', 'layer', asOneOf(LAYER_WORDS)),
  column({
    heading: 'INCI',
    parse: asIngredientList,
    show: ({ usage }: ProductRecord) => writeIngredientList(usage.composition) || null,
    set: ({ usage }, composition: Ingredient[]) => ({ usage: usageAfter(usage, { composition }) }),
  }),
  usageColumn('Density', 'density', asDensity),
  ...locales.map((locale) =>
    textColumn<'precautions', ProductRecord>(
      { field: 'precautions', locale },
      `Precautions ${locale}`,
      EntryDescriptionSchema,
    ),
  ),
];
