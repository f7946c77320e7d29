import type { ReactNode } from 'react';
import type { Price } from '@/core/domain/catalogue/suggested-price';
import { currencyOf, isSameCurrency, type Currency } from '@/core/domain/price/money';
import { useLanguage } from '@/hooks/use-language';
import { useMoney } from '@/hooks/use-money';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';

interface SuggestedPriceProps {
  price: Price;
  /** The salon's. A price in another currency is shown, and not converted. */
  currency: Currency;
  onUse: (amount: number) => void;
}

export function SuggestedPrice({ price, currency, onUse }: SuggestedPriceProps): ReactNode {
  const { t } = useLanguage();
  const { money } = useMoney();
  const stated = currencyOf(price.currency);
  const use = isSameCurrency(stated, currency) && (
    <Button onClick={() => onUse(price.amount)}>{t('PRICES_USE_SUGGESTED')}</Button>
  );
  return (
    <Alert action={use}>{t('PRICES_SUGGESTED', { price: money(price.amount, stated) })}</Alert>
  );
}
