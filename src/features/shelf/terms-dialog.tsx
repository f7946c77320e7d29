import { useMemo, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as v from 'valibot';
import { toLanguageTag } from '@/core/domain/locale';
import { currencyOf, parseAmount, type Currency } from '@/core/domain/price/money';
import type { PriceList } from '@/core/domain/price/price-list';
import { setPriceTerms } from '@/device/db/prices';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { useMoney } from '@/hooks/use-money';
import { Alert } from '@/ui/alert';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { SelectField } from '@/ui/select-field';
import { TextField } from '@/ui/text-field';
import { AMOUNT_INPUT, isAmount, useAmountAdvice } from './amount-field';

const USUAL_CURRENCY = 'EUR';

function CurrencyOptions({ current }: { current: string }): ReactNode {
  const { locale } = useLanguage();
  return useMemo(() => {
    const names = new Intl.DisplayNames(toLanguageTag(locale), { type: 'currency' });
    return [...new Set([current, ...Intl.supportedValuesOf('currency')])]
      .sort()
      .map((code) => (
        <option key={code} value={code}>{`${code} · ${names.of(code) ?? ''}`}</option>
      ));
  }, [locale, current]);
}

interface TermsDialogProps {
  list: PriceList | undefined;
  onClose: () => void;
}

export function TermsDialog({ list, onClose }: TermsDialogProps): ReactNode {
  const { t } = useLanguage();
  const { bare } = useMoney();
  const { store } = useAccount();
  const current = list?.currency.code ?? USUAL_CURRENCY;
  // The stored digits stand, even where this browser would give the currency others.
  const named = (code: string): Currency =>
    code === list?.currency.code ? list.currency : currencyOf(code);
  const form = useSchemaForm({
    schema: v.pipe(
      v.object({ code: v.string(), fee: v.string() }),
      v.forward(
        v.check(({ code, fee }) => isAmount(fee, named(code))),
        ['fee'],
      ),
    ),
    defaultValues: { code: current, fee: list?.jarFee ? bare(list.jarFee, list.currency) : '' },
    async onSubmit({ code, fee }) {
      const currency = named(code);
      await setPriceTerms(store, { currency, jarFee: parseAmount(fee, currency) ?? 0 }, now());
      onClose();
    },
  });
  const chosen = useWatch({ control: form.methods.control, name: 'code' });
  const advice = useAmountAdvice(named(chosen));
  return (
    <FormDialog title={t('PRICES_TERMS')} form={form} onClose={onClose}>
      <SelectField label={t('PRICES_CURRENCY')} {...form.field('code')}>
        <CurrencyOptions current={current} />
      </SelectField>
      {list && list.prices.size > 0 && chosen !== current && (
        <Alert tone="warning">{t('PRICES_NOT_CONVERTED', { currency: current })}</Alert>
      )}
      <TextField
        label={t('PRICES_JAR_FEE')}
        {...AMOUNT_INPUT}
        {...form.field('fee')}
        error={form.errorOf('fee') && advice}
      />
    </FormDialog>
  );
}
