import { toLanguageTag } from '@/core/domain/locale';
import { formatAmount, type Currency } from '@/core/domain/price/money';
import { useLanguage } from './use-language';

type Format = (amount: number, currency: Currency) => string;

/** Formats minor units: `money` to be read, and `bare` for a field or a spreadsheet. */
export function useMoney(): { money: Format; bare: Format } {
  const tag = toLanguageTag(useLanguage().locale);
  return {
    money: (amount, currency) => formatAmount(amount, currency, { tag }),
    bare: (amount, currency) => formatAmount(amount, currency, { tag, isBare: true }),
  };
}
