import { Box } from '@chakra-ui/react';
import { useMemo, useState, type ReactNode } from 'react';
import type { ProductSummary } from '@/core/contract/entries';
import { PRODUCT_KINDS } from '@/core/domain/catalogue/catalogue';
import { createMatcher } from '@/core/domain/search';
import { useLanguage } from '@/hooks/use-language';
import { SearchBox } from '@/ui/search-box';
import { SelectField } from '@/ui/select-field';
import { Switch } from '@/ui/switch';

interface ProductFilter {
  matching: readonly ProductSummary[];
  controls: ReactNode;
}

export function useProductFilter(products: readonly ProductSummary[]): ProductFilter {
  const { t } = useLanguage();
  const [search, setSearch] = useState('');
  const [kind, setKind] = useState('');
  const [hidesDisabled, setHidesDisabled] = useState(false);

  const matching = useMemo(() => {
    const matches = createMatcher(search);
    return products.filter(
      (product) =>
        (kind === '' || product.kind === kind) &&
        (product.enabled || !hidesDisabled) &&
        matches(product.name),
    );
  }, [products, search, kind, hidesDisabled]);

  const controls = (
    <>
      <SearchBox
        label={t('ENTRY_SEARCH')}
        value={search}
        onChange={setSearch}
        flex={{ base: '100%', sm: '0 1 20rem' }}
      />
      <Box flex={{ base: '100%', sm: '0 1 13rem' }}>
        <SelectField
          hideLabel
          label={t('ENTRY_CATEGORY')}
          value={kind}
          onChange={(event) => setKind(event.target.value)}
        >
          <option value="">{t('OFFER_ALL_KINDS')}</option>
          {PRODUCT_KINDS.map((option) => (
            <option key={option} value={option}>
              {t(`KIND_${option}`)}
            </option>
          ))}
        </SelectField>
      </Box>
      {products.some(({ enabled }) => !enabled) && (
        <Switch
          label={t('OFFER_HIDE_DISABLED')}
          checked={hidesDisabled}
          onChange={(event) => setHidesDisabled(event.target.checked)}
        />
      )}
    </>
  );
  return { matching, controls };
}
