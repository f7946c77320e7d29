import type { ReactNode } from 'react';
import {
  categoryAndUsageOf,
  kindOf,
  PRODUCT_CATEGORIES,
  type CategoryAndUsage,
} from '@/core/contract/product-kind';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { SelectField } from '@/ui/select-field';

interface KindFieldsProps {
  kind: ProductKind;
  onChange: (kind: ProductKind) => void;
}

/** Category and usage are two views of the kind, so no impossible pair can be chosen. */
export function KindFields({ kind, onChange }: KindFieldsProps): ReactNode {
  const { t } = useLanguage();
  const chosen = categoryAndUsageOf(kind);
  const isModular = chosen.productCategory === 'MODULAR';
  const choose = (field: keyof CategoryAndUsage, value: string): void =>
    onChange(kindOf({ ...chosen, [field]: value }));
  return (
    <>
      <SelectField
        label={t('ENTRY_CATEGORY')}
        value={chosen.productCategory}
        onChange={(event) => choose('productCategory', event.target.value)}
      >
        {PRODUCT_CATEGORIES.map((category) => (
          <option key={category} value={category}>
            {t(category === 'MODULAR' ? 'PRODUCT_MODULAR' : `KIND_${category}`)}
          </option>
        ))}
      </SelectField>
      <SelectField
        label={t('PRODUCT_USAGE')}
        value={chosen.productUsage}
        disabled={!isModular}
        onChange={(event) => choose('productUsage', event.target.value)}
      >
        {isModular ? (
          <>
            <option value="BASE">{t('KIND_BASE')}</option>
            <option value="ACTIVE">{t('KIND_ACTIVE')}</option>
          </>
        ) : (
          <option value="READY_PRODUCT">{t('PRODUCT_READY')}</option>
        )}
      </SelectField>
    </>
  );
}
