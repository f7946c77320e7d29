import { toLocale, type LocaleKey } from '../locale';
import type { Price } from './suggested-price';

const CODES = new Set(Intl.supportedValuesOf('currency'));
/** A dollar or a crown sign is not here, since several currencies share it. */
const SIGNS: Record<string, string> = { '€': 'EUR', '£': 'GBP', ZŁ: 'PLN', KČ: 'CZK', EURO: 'EUR' };
const BY_COUNTRY: Record<string, string> = { GB: 'GBP', PL: 'PLN', CH: 'CHF', US: 'USD' };

export const usualCurrencyOf = (locale: LocaleKey): string =>
  BY_COUNTRY[toLocale(locale).country] ?? 'EUR';

/** The currency that a cell or a heading names, by its code or its sign. */
export function currencyIn(text: string): string | undefined {
  const words = text.match(/\p{L}+|\p{Sc}/gu) ?? [];
  const isAlone = words.length === 1;
  return words
    .map((word) => SIGNS[word.toUpperCase()] ?? (isAlone ? word.toUpperCase() : word))
    .find((code) => CODES.has(code));
}

const DECIMALS = new Map<string, number>();
function decimalsOf(currency: string): number {
  const decimals =
    DECIMALS.get(currency) ??
    new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions()
      .maximumFractionDigits ??
    2;
  DECIMALS.set(currency, decimals);
  return decimals;
}

export function writePrice({ amount, currency }: Price): string {
  const decimals = decimalsOf(currency);
  return `${(amount / 10 ** decimals).toFixed(decimals)} ${currency}`;
}

const UNIT = /^(?:\p{L}+|\p{Sc})\.?|(?:\p{L}+|\p{Sc})\.?$/u;
const PLAIN = /^(\d+)(?:[.,](\d+|[-–]))?$/;
const GROUPED = /^(\d{1,3}([.,])\d{3}(?:\2\d{3})*)(?!\2)[.,](\d+)$/;

/** "24,50", "€ 24.50" or "1.024,50 EUR". "1.024" is refused: it may be a thousand, or one. */
export function parsePrice(text: string, assumed: string): Price | undefined {
  const unit = UNIT.exec(text)?.[0];
  const currency = unit === undefined || unit === '$' ? assumed : currencyIn(unit);
  if (!currency || (unit === '$' && !currency.endsWith('D'))) return undefined;
  const digits = text.replace(UNIT, '').replace(/[\s'’]/g, '');
  const plain = digits.replace(GROUPED, (_, whole: string, mark: string, rest: string) =>
    [whole.replaceAll(mark, ''), rest].join('.'),
  );
  const [, whole, written = ''] = PLAIN.exec(plain) ?? [];
  const decimals = decimalsOf(currency);
  const fraction = written.replace(/0+$|[-–]/, '');
  const isAmbiguous = written.length === 3 && decimals !== 3 && plain === digits;
  if (whole === undefined || isAmbiguous || fraction.length > decimals) return undefined;
  return { amount: Number(whole + fraction.padEnd(decimals, '0')), currency };
}

/** What a number format shows of a positive number, without its colours, locales and padding. */
const shownBy = (format: string): string =>
  format.replace(/"(.*?)"|\\(.)|\[\$([^\]-]*)(?:-[^\]]*)?\]|\[.*?\]|[_*].|;.*/gu, '$1$2$3');

export const currencyOfFormat = (format = ''): string | undefined => currencyIn(shownBy(format));

/** A cell's format may name the currency, and rounds a calculated price to what the cell shows. */
export function parsePriceCell(text: string, assumed: string, format = ''): Price | undefined {
  const currency = currencyOfFormat(format) ?? assumed;
  const exact = parsePrice(text, currency);
  const digits = /[0#](?:\.([0#?]{1,20}))?(?![\d#,])/.exec(shownBy(format));
  if (exact || !digits) return exact;
  const maximumFractionDigits = digits[1]?.length ?? 0;
  const shown = Number(text).toLocaleString('en', { maximumFractionDigits, useGrouping: false });
  return parsePrice(shown, currency);
}
