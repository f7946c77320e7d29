import * as v from 'valibot';
import { MAX_AMOUNT, parseAmount, type Currency } from '@/core/domain/price/money';
import { useLanguage } from '@/hooks/use-language';
import { useMoney } from '@/hooks/use-money';

export const AMOUNT_INPUT = { inputMode: 'decimal', autoComplete: 'off', maxLength: 20 } as const;

/** An empty field holds no amount, which is allowed. */
export const isAmount = (typed: string, currency: Currency): boolean =>
  typed.trim() === '' || parseAmount(typed, currency) !== undefined;

export const typedAmount = (currency: Currency): v.GenericSchema<string, number | null> =>
  v.pipe(
    v.string(),
    v.check((typed) => isAmount(typed, currency)),
    v.transform((typed) => parseAmount(typed, currency) ?? null),
  );

/** Says how an amount is typed in this currency. */
export function useAmountAdvice(currency: Currency): string {
  const { t } = useLanguage();
  const { bare } = useMoney();
  return t('PRICES_BAD_AMOUNT', { example: bare(1250, currency), max: bare(MAX_AMOUNT, currency) });
}
