import * as v from 'valibot';
import { EntryDescriptionSchema, EntryNameSchema, SearchLinkSchema } from '@/core/contract/entries';
import {
  JarSizeSchema,
  type IndicatorCategory,
  type JarSize,
  type ProductKind,
} from '@/core/domain/catalogue/catalogue';
import { REQUIRED_LOCALES, type LocaleKey } from '@/core/domain/locale';
import type { EntryRecord, NamedRecord } from '../../entries/entries';
import type { IndicatorRecord } from '../../entries/indicators';
import type { ProductRecord } from '../../entries/products';
import type { TermRecord } from '../../safety/terms';
import { KIND_HEADING } from '../names';
import { CATEGORIES, KINDS, ORIGIN_WORDS, YES_OR_NO, yesOrNo } from '../words';
import { asNumber, asOneOf, asPercent, column, textColumn, type Column } from './column';
import { safetyColumns } from './safety-columns';

// The workbook's columns. A new field of a product or an indicator needs one definition here.

export const ID_HEADING = 'Id';
export const nameHeading = (locale: LocaleKey): string => `Name ${locale}`;

const RequiredNameSchema = v.pipe(EntryNameSchema, v.nonEmpty());

function namedColumns<Entry extends NamedRecord>(locales: readonly LocaleKey[]): Column<Entry>[] {
  return [
    ...locales.map((locale) =>
      textColumn<'names', Entry>(
        { field: 'names', locale },
        nameHeading(locale),
        REQUIRED_LOCALES.includes(locale) ? RequiredNameSchema : EntryNameSchema,
      ),
    ),
    column({
      heading: 'Enabled',
      parse: asOneOf(YES_OR_NO),
      show: ({ enabled }: Entry) => yesOrNo(enabled),
      set: (_, enabled) => ({ enabled }) as Partial<Entry>,
    }),
  ];
}

function entryColumns<Entry extends EntryRecord>(
  locales: readonly LocaleKey[],
  own: Column<Entry>[],
): Column<Entry>[] {
  return [
    ...namedColumns<Entry>(locales),
    ...own,
    ...locales.map((locale) =>
      textColumn<'descriptions', Entry>(
        { field: 'descriptions', locale },
        `Description ${locale}`,
        EntryDescriptionSchema,
      ),
    ),
    ...locales.map((locale) =>
      textColumn<'searchLinks', Entry>(
        { field: 'searchLinks', locale },
        `Link ${locale}`,
        SearchLinkSchema,
      ),
    ),
    column({
      heading: 'Origin',
      parse: asOneOf(ORIGIN_WORDS),
      show: ({ origin }: Entry) => origin,
      // Another installation's own product may share a starter's name, so only ADOPTED unmarks.
      set: (entry, origin) =>
        (origin === 'OWN' && entry.origin === 'STARTER' ? {} : { origin }) as Partial<Entry>,
    }),
  ];
}

export const productColumns = (
  locales: readonly LocaleKey[],
  selling: Column<ProductRecord>[] = [],
): Column<ProductRecord>[] => [
  ...entryColumns<ProductRecord>(locales, [
    column({
      heading: KIND_HEADING,
      isRequired: true,
      parse: asOneOf(KINDS),
      show: ({ kind }) => kind,
      set: (_, kind: ProductKind) => ({ kind }),
    }),
    ...selling,
  ]),
  ...safetyColumns(locales),
];

export const indicatorColumns = (locales: readonly LocaleKey[]): Column<IndicatorRecord>[] =>
  entryColumns<IndicatorRecord>(locales, [
    column({
      heading: 'Category',
      parse: asOneOf(CATEGORIES),
      show: ({ category }) => category,
      set: (_, category: IndicatorCategory) => ({ category }),
    }),
  ]);

export const cautionColumns = namedColumns<TermRecord>;

export const substanceColumns = (locales: readonly LocaleKey[]): Column<TermRecord>[] => [
  ...namedColumns<TermRecord>(locales),
  column({
    heading: 'Limit %',
    isRequired: true,
    parse: asPercent,
    show: ({ limitPercent }: TermRecord) => limitPercent ?? null,
    set: (_, limitPercent) => ({ limitPercent }),
  }),
];

const jarColumn = (heading: string, field: keyof JarSize): Column<JarSize> =>
  column({
    heading,
    isRequired: true,
    parse: asNumber(JarSizeSchema.entries[field]),
    show: (jar: JarSize) => jar[field],
    set: (_, millilitres) => ({ [field]: millilitres }),
  });

export const JAR_COLUMNS = [
  jarColumn('Base ml', 'baseSize'),
  jarColumn('Maximum ml', 'maxVolumeSuggestion'),
  jarColumn('Starting ml', 'recommendedInput'),
  jarColumn('Step ml', 'increment'),
];
