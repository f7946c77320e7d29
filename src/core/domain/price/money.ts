import * as v from 'valibot';

/** In minor units. Times the largest volume, it is still an exact number. */
export const MAX_AMOUNT = 999_999_999;

export const AmountSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_AMOUNT));

/** Each amount keeps its digits, since browsers disagree on those of a few currencies. */
export const CurrencySchema = v.object({
  code: v.pipe(v.string(), v.regex(/^[A-Z]{3}$/)),
  /** Its decimal places: 2 for the euro, 0 for the yen. */
  digits: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(4)),
});
export type Currency = v.InferOutput<typeof CurrencySchema>;

export function currencyOf(code: string): Currency {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency: code });
  return { code, digits: format.resolvedOptions().maximumFractionDigits ?? 2 };
}

export const isSameCurrency = (one: Currency, other: Currency): boolean =>
  one.code === other.code && one.digits === other.digits;

/**
 * Reads a typed amount as minor units, or returns undefined if it is none. A comma and a point both
 * mark decimals, and more of them than the currency has are refused: "1,000" may mean a thousand.
 */
export function parseAmount(typed: string, { digits }: Currency): number | undefined {
  const [, whole = '', decimals = ''] = /^(\d*)(?:[.,](\d*))?$/.exec(typed.trim()) ?? [];
  if (whole + decimals === '' || decimals.length > digits) return undefined;
  const amount = Number(whole + decimals.padEnd(digits, '0'));
  return amount <= MAX_AMOUNT ? amount : undefined;
}

/** With the currency's sign or, if `isBare`, as a field and a spreadsheet read it back. */
export function formatAmount(
  amount: number,
  { code, digits }: Currency,
  { tag, isBare = false }: { tag: string; isBare?: boolean },
): string {
  const options: Intl.NumberFormatOptions = isBare
    ? { useGrouping: false, numberingSystem: 'latn' }
    : { style: 'currency', currency: code };
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return (amount / 10 ** digits).toLocaleString(tag, { ...options, ...places });
}
