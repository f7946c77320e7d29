import { Grid } from '@chakra-ui/react';
import { useMemo, type ReactNode } from 'react';
import type { JarRow } from '@/device/db/list-rows';
import { LOT_INPUT } from '@/entities/shelf/lot-input';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { SelectField } from '@/ui/select-field';
import { TextField } from '@/ui/text-field';
import type { Filters } from './batch-search';

const COLUMNS = { base: 'repeat(2, minmax(0, 1fr))', md: '4fr 3fr 3fr 3fr' };

interface JarFiltersProps {
  batches: readonly JarRow[];
  filters: Filters;
  onChange: (change: Filters) => void;
}

export function JarFilters({ batches, filters, onChange }: JarFiltersProps): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { products } = useCatalogue();
  const { productId = '', lot = '', from = '', to = '' } = filters;
  // From the jars, since a recalled product may have left the catalogue.
  const options = useMemo(() => {
    const parts = batches.flatMap(({ components }) => components);
    return [...new Map(parts.map((part) => [part.productId, part.name]))]
      .map(([id, name]) => ({ id, name: products.has(id) ? nameOf(products.get(id)) : name }))
      .sort((one, other) => format.compare(one.name, other.name));
  }, [batches, products, nameOf, format]);
  return (
    <Grid templateColumns={COLUMNS} gap="3">
      <SelectField
        label={t('TAKINGS_PRODUCT')}
        value={productId}
        onChange={({ target }) => onChange({ productId: Number(target.value) || undefined })}
      >
        <option value="">{t('LOT_ANY_PRODUCT')}</option>
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <TextField
        label={t('SHELF_LOT')}
        {...LOT_INPUT}
        value={lot}
        onChange={({ target }) => onChange({ lot: target.value })}
      />
      <TextField
        type="date"
        label={t('LOT_MIXED_FROM')}
        value={from}
        onChange={({ target }) => onChange({ from: target.value })}
      />
      <TextField
        type="date"
        label={t('LOT_MIXED_TO')}
        value={to}
        error={to !== '' && to < from ? t('LOT_PERIOD_REVERSED') : undefined}
        onChange={({ target }) => onChange({ to: target.value })}
      />
    </Grid>
  );
}
