import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { CrossTable } from '@/core/contract/scores';
import { INDICATOR_CATEGORIES, PRODUCT_KINDS } from '@/core/domain/catalogue/catalogue';
import { createMatcher } from '@/core/domain/search';
import { useLanguage } from '@/hooks/use-language';
import { SelectField } from '@/ui/select-field';
import { Switch } from '@/ui/switch';
import { DebouncedSearch } from '../kit/debounced-search';

const SEARCH_DELAY_MS = 150;

export const NO_FILTERS = { product: '', kind: '', indicator: '', category: '', disabled: 'shown' };
export type Filters = typeof NO_FILTERS;

/** The rows keep all their scores, which the book looks up by id. */
export function applyFilters({ products, indicators }: CrossTable, filters: Filters): CrossTable {
  const matchesProduct = createMatcher(filters.product);
  const matchesIndicator = createMatcher(filters.indicator);
  const shows = (enabled: boolean): boolean => enabled || filters.disabled === 'shown';
  return {
    products: products.filter(
      ({ name, kind, enabled }) =>
        shows(enabled) && ['', kind].includes(filters.kind) && matchesProduct(name),
    ),
    indicators: indicators.filter(
      ({ name, category, enabled }) =>
        shows(enabled) && ['', category].includes(filters.category) && matchesIndicator(name),
    ),
  };
}

interface ScoreFiltersProps {
  filters: Filters;
  onChange: (filters: Partial<Filters>) => void;
}

export function ScoreFilters({ filters, onChange }: ScoreFiltersProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Flex
      wrap="wrap"
      align="center"
      gap="2"
      css={{ '& > :has([type=search])': { flex: '1 1 11rem' } }}
    >
      <DebouncedSearch
        label={t('SCORES_SEARCH_PRODUCTS')}
        value={filters.product}
        delay={SEARCH_DELAY_MS}
        onChange={(product) => onChange({ product })}
      />
      <SelectField
        hideLabel
        label={t('SCORES_KIND')}
        value={filters.kind}
        onChange={(event) => onChange({ kind: event.target.value })}
      >
        <option value="">{t('SCORES_ALL_KINDS')}</option>
        {PRODUCT_KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {t(`KIND_${kind}`)}
          </option>
        ))}
      </SelectField>
      <DebouncedSearch
        label={t('SCORES_SEARCH_INDICATORS')}
        value={filters.indicator}
        delay={SEARCH_DELAY_MS}
        onChange={(indicator) => onChange({ indicator })}
      />
      <SelectField
        hideLabel
        label={t('SCORES_CATEGORY')}
        value={filters.category}
        onChange={(event) => onChange({ category: event.target.value })}
      >
        <option value="">{t('SCORES_ALL_CATEGORIES')}</option>
        {INDICATOR_CATEGORIES.map((category) => (
          <option key={category} value={category}>
            {t(`CATEGORY_${category}`)}
          </option>
        ))}
      </SelectField>
      <Switch
        label={t('SCORES_SHOW_DISABLED')}
        checked={filters.disabled === 'shown'}
        onChange={(event) => onChange({ disabled: event.target.checked ? 'shown' : 'hidden' })}
      />
    </Flex>
  );
}
