import * as v from 'valibot';
import { foldForSearch } from '@/core/domain/search';
import { DaySchema } from '@/core/domain/values';

export const DATE_ORDERS = ['dayFirst', 'monthFirst'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const TIME_OF_DAY = /[T ,]+\d{1,2}:\d\d.*$/;
const YEAR_FIRST = /^(\d{4})[-./ ]+(\d\d?)[-./ ]+(\d\d?)$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)[-./ ]+(\d\d?)[-./ ]+(\d{4}|\d\d)$/;

const MONTH_NAMES = ['en', 'de', 'pl', 'es'].flatMap((language) => {
  // With a day, since Polish then declines the month.
  const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long' });
  return Array.from({ length: 12 }, (_, index) => {
    const part = format
      .formatToParts(new Date(2001, index, 15))
      .find(({ type }) => type === 'month');
    return { name: foldForSearch(part?.value ?? ''), month: String(index + 1) };
  });
});

function withNamedMonth(text: string): (string | undefined)[] {
  const words = foldForSearch(text).match(/\p{L}{3,}/gu) ?? [];
  const named = MONTH_NAMES.find(({ name }) => words.some((word) => name.startsWith(word)));
  const [day, year, further] = text.match(/\d+/g) ?? [];
  return further ? [] : [year, named?.month, day];
}

function partsOf(text: string, order: DateOrder): (string | undefined)[] {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return yearFirst.slice(1).filter(Boolean);
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!year) return withNamedMonth(text);
  return order === 'dayFirst' ? [year, second, first] : [year, first, second];
}

/** Undefined unless it is a day from 1900 until today. A short year is the latest that has been. */
export function readBirthDate(cell: string, order: DateOrder, today: string): string | undefined {
  const [year, month, day] = partsOf(cell.replace(TIME_OF_DAY, ''), order);
  if (!year || !month || !day) return undefined;
  return (year.length === 2 ? [`20${year}`, `19${year}`] : [year])
    .map((whole) => `${whole}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`)
    .find((each) => v.is(DaySchema, each) && each >= '1900' && each <= today);
}

/** The order that a column's own dates prove, or else a date that reads both ways, to ask about. */
export function dateOrderOf(
  cells: readonly string[],
  today: string,
): { order: DateOrder } | { ambiguous: string } {
  const proven = new Set<DateOrder>();
  let ambiguous: string | undefined;
  for (const cell of cells) {
    const [dayFirst, monthFirst] = DATE_ORDERS.map((order) => readBirthDate(cell, order, today));
    if (dayFirst === monthFirst) continue;
    if (dayFirst && monthFirst) ambiguous ??= cell;
    else proven.add(dayFirst ? 'dayFirst' : 'monthFirst');
  }
  const [order = 'dayFirst'] = proven;
  return ambiguous && proven.size !== 1 ? { ambiguous } : { order };
}
