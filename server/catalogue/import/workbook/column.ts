import * as v from 'valibot';
import type { Fault } from '@/core/contract/errors';
import { faultOf } from '@/core/contract/faults';
import { parseNumber, parsePercent } from '@/core/domain/catalogue/cells';
import type { LocaleKey } from '@/core/domain/locale';
import { PercentSchema } from '@/core/domain/share';
import type { CellValue } from '@/core/spreadsheet/grid';
import type { ByLocale } from '../../entries/entry-texts';
import type { Words } from '../words';

/** An empty cell leaves a value as it is, so clearing one takes this mark. */
const CLEARING_MARK = /^[-–—]$/;
export const clears = (text: string): boolean => CLEARING_MARK.test(text);

/** Reads the text of a cell that is not empty. */
export type Parse<Value> = (text: string) => { value: Value } | { fault: Fault };

/** One column of a sheet: the export, the import and the preview all follow from it. */
export interface Column<Item> {
  heading: string;
  /** Whether a new record needs a value here. */
  isRequired?: boolean;
  show: (record: Item) => CellValue;
  fill: (record: Item, text: string, numberFormat?: string) => { value: Item } | { fault: Fault };
}

interface ColumnDefinition<Item, Value> extends Omit<Column<Item>, 'fill'> {
  parse: Parse<Value>;
  set: (record: Item, value: Value) => Partial<Item>;
}

export function column<Item, Value>(definition: ColumnDefinition<Item, Value>): Column<Item> {
  const { parse, set, ...rest } = definition;
  return {
    ...rest,
    fill(record, text) {
      const parsed = parse(text);
      return 'fault' in parsed ? parsed : { value: { ...record, ...set(record, parsed.value) } };
    },
  };
}

export function checked<Input, Value>(
  schema: v.GenericSchema<Input, Value>,
  input: Input,
): ReturnType<Parse<Value>> {
  const result = v.safeParse(schema, input);
  return result.success ? { value: result.output } : { fault: faultOf(result.issues[0]) };
}

export const asText =
  (schema: v.GenericSchema<string>): Parse<string> =>
  (text) =>
    checked(schema, clears(text) ? '' : text);

const badNumber = (text: string): { fault: Fault } => ({
  fault: { translationKey: 'IMPORT_BAD_NUMBER', param: text.slice(0, 40) },
});

export const asNumber =
  (schema: v.GenericSchema<number>): Parse<number> =>
  (text) => {
    // "1,000" and "1.000" are each a thousand in one country, and one in the next.
    const number = /^[1-9]\d{0,2}[.,]\d{3}$/.test(text) ? undefined : parseNumber(text);
    return number === undefined ? badNumber(text) : checked(schema, number);
  };

export const asPercent: Parse<number> = (text) => {
  const percent = parsePercent(text);
  return percent === undefined ? badNumber(text) : checked(PercentSchema, percent);
};

export const orNone =
  <Value>(parse: Parse<Value>): Parse<Value | null> =>
  (text) =>
    clears(text) ? { value: null } : parse(text);

export const asOneOf =
  <Value>(words: Words<Value>): Parse<Value> =>
  (text) => {
    const value = words.parse(text);
    if (value !== undefined) return { value };
    return { fault: { translationKey: 'IMPORT_BAD_CHOICE', param: words.listed } };
  };

export function textColumn<Field extends string, Item extends Record<Field, ByLocale>>(
  { field, locale }: { field: Field; locale: LocaleKey },
  heading: string,
  schema: v.GenericSchema<string>,
): Column<Item> {
  return column({
    heading,
    parse: asText(schema),
    show: (record: Item) => record[field][locale] ?? null,
    set(record, value) {
      const { [locale]: _replaced, ...others }: ByLocale = record[field];
      return { [field]: value ? { ...others, [locale]: value } : others } as Partial<Item>;
    },
  });
}
