import type { ReactNode } from 'react';
import * as v from 'valibot';
import type { Product } from '@/core/domain/catalogue/catalogue';
import {
  goesIntoJars,
  MAX_PRICED_ML,
  PriceSchema,
  type PriceList,
} from '@/core/domain/price/price-list';
import { setPrice } from '@/device/db/prices';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { useMoney } from '@/hooks/use-money';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { TextField } from '@/ui/text-field';
import { AMOUNT_INPUT, typedAmount, useAmountAdvice } from './amount-field';
import { SuggestedPrice } from './suggested-price';

const TypedPerSchema = v.pipe(
  v.string(),
  v.trim(),
  v.digits(),
  v.transform(Number),
  PriceSchema.entries.per,
);

interface PriceDialogProps {
  product: Product;
  list: PriceList;
  onClose: () => void;
}

export function PriceDialog({ product, list, onClose }: PriceDialogProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const { bare } = useMoney();
  const { store } = useAccount();
  const { currency, prices } = list;
  const advice = useAmountAdvice(currency);
  const { per = 1, price = null, cost = null } = prices.get(product.id) ?? {};
  const typed = (amount: number | null): string => (amount === null ? '' : bare(amount, currency));
  const form = useSchemaForm({
    schema: v.object({
      per: TypedPerSchema,
      price: typedAmount(currency),
      cost: typedAmount(currency),
    }),
    defaultValues: { per: String(per), price: typed(price), cost: typed(cost) },
    async onSubmit(values) {
      await setPrice(store, { ...values, productId: product.id, currency }, now());
      onClose();
    },
  });
  function takeSuggestion(amount: number): void {
    form.methods.setValue('price', typed(amount), { shouldValidate: true });
    if (!goesIntoJars(product)) return;
    // The brand names no volume, and a bottle's price taken for a millilitre's would multiply a bill.
    form.methods.setValue('per', '');
    form.methods.setFocus('per');
  }
  return (
    <FormDialog title={nameOf(product)} form={form} onClose={onClose}>
      {product.suggestedPrice && (
        <SuggestedPrice price={product.suggestedPrice} currency={currency} onUse={takeSuggestion} />
      )}
      <TextField
        data-autofocus
        label={t('PRICES_PRICE_IN', { currency: currency.code })}
        {...AMOUNT_INPUT}
        {...form.field('price')}
        error={form.errorOf('price') && advice}
      />
      <TextField
        label={t('PRICES_COST_IN', { currency: currency.code })}
        hint={t('PRICES_COST_HINT')}
        {...AMOUNT_INPUT}
        {...form.field('cost')}
        error={form.errorOf('cost') && advice}
      />
      {goesIntoJars(product) && (
        <TextField
          label={t('PRICES_PER')}
          hint={t('PRICES_PER_HINT')}
          inputMode="numeric"
          autoComplete="off"
          {...form.field('per')}
          error={form.errorOf('per') && t('PRICES_BAD_PER', { max: String(MAX_PRICED_ML) })}
        />
      )}
    </FormDialog>
  );
}
