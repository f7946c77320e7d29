import { toLanguageTag, type LocaleKey } from '@/core/domain/locale';

export interface Formats {
  /** Exactly one decimal, without the unit. */
  volume: (millilitres: number) => string;
  /** Rounded to a whole number. */
  number: (value: number) => string;
  /** Rounded to a whole number, with its sign. */
  signed: (value: number) => string;
  date: (time: string) => string;
  dateTime: (time: string) => string;
  list: (items: readonly string[]) => string;
  /** The order of names in this language. */
  compare: (one: string, other: string) => number;
}

/** An `Intl` formatter is slow to make, so none is made before it is needed. */
function onFirstUse<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** A `tag` can ask for another calendar or other digits than the locale's own. */
export function createFormats(locale: LocaleKey, tag = toLanguageTag(locale)): Formats {
  const numbers = (options: Intl.NumberFormatOptions): ((value: number) => string) => {
    const formatter = onFirstUse(() => new Intl.NumberFormat(tag, options));
    return (value) => formatter().format(value);
  };
  const times = (options: Intl.DateTimeFormatOptions): ((time: string) => string) => {
    const formatter = onFirstUse(() => new Intl.DateTimeFormat(tag, options));
    return (time) => formatter().format(new Date(time));
  };
  const lists = onFirstUse(() => new Intl.ListFormat(tag));
  const collator = onFirstUse(() => new Intl.Collator(tag, { numeric: true }));

  return {
    // Ungrouped, because a volume field must read back what it shows.
    volume: numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: false }),
    number: numbers({ maximumFractionDigits: 0 }),
    signed: numbers({ maximumFractionDigits: 0, signDisplay: 'exceptZero' }),
    date: times({ dateStyle: 'long' }),
    dateTime: times({ dateStyle: 'medium', timeStyle: 'short' }),
    list: (items) => lists().format(items),
    compare: (one, other) => collator().compare(one, other),
  };
}
