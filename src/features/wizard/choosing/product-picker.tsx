import { Flex, chakra } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import type { RankedProduct } from '@/core/domain/catalogue/ranking';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { BoundedList } from '@/ui/bounded-list';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { SearchBox } from '@/ui/search-box';
import { SegmentedControl } from '@/ui/segmented-control';
import { Section } from '../section';
import { useWizard } from '../wizard-context';
import { CARD_GRID } from './choice-card';
import { ProductCard } from './product-card';
import { useShelves } from './use-shelves';

const SUGGESTIONS_AT_A_TIME = 6;
const PRODUCTS_AT_A_TIME = 12;
const SCOPES = ['SUGGESTED', 'ALL'] as const;
type Scope = (typeof SCOPES)[number];

interface ProductPickerProps {
  formula: FormulaContent;
  kinds: readonly ProductKind[];
}

export function ProductPicker({ formula, kinds }: ProductPickerProps): ReactNode {
  const { t } = useLanguage();
  const { goTo } = useWizard();
  const [wantedScope, setWantedScope] = useState<Scope>('SUGGESTED');
  const [query, setQuery] = useState('');
  const conditions = formula.skinIndicatorWithPriorityDtos;
  const canSuggest = conditions.length > 0;
  // Whoever types a name wants that product, suggested or not.
  const scope = canSuggest && query.trim() === '' ? wantedScope : 'ALL';
  const suggestedOnly = scope === 'SUGGESTED';
  const { shelves, toAvoid, withheldCount } = useShelves({
    kinds,
    conditions,
    suggestedOnly,
    query,
  });
  const shown = shelves.filter(({ kind, products }) =>
    suggestedOnly ? kind !== 'COLOR' : products.length > 0,
  );

  const changeScope = (next: Scope): void => {
    setWantedScope(next);
    setQuery('');
  };
  const cards = (products: RankedProduct[]): ReactNode => (
    <BoundedList
      key={scope}
      items={products}
      step={suggestedOnly ? SUGGESTIONS_AT_A_TIME : PRODUCTS_AT_A_TIME}
      css={CARD_GRID}
    >
      {({ product, score }) => <ProductCard key={product.id} {...{ product, score, conditions }} />}
    </BoundedList>
  );

  return (
    <>
      {!canSuggest && (
        <Alert
          action={<Button onClick={() => goTo('CONDITIONS')}>{t('WIZARD_PICK_CONDITIONS')}</Button>}
        >
          {t('WIZARD_NEEDS_CONDITIONS')}
        </Alert>
      )}
      <Flex wrap="wrap" gap="3" css={{ '& > [role=radiogroup]': { smDown: { w: 'full' } } }}>
        {canSuggest && (
          <SegmentedControl
            label={t('WIZARD_SCOPE')}
            options={SCOPES.map((value) => ({ value, label: t(`WIZARD_SCOPE_${value}`) }))}
            value={scope}
            onChange={changeScope}
          />
        )}
        <SearchBox
          flex="1 1 12rem"
          label={t('SEARCH_PRODUCTS')}
          value={query}
          onChange={setQuery}
        />
      </Flex>
      {suggestedOnly && withheldCount > 0 && (
        <Alert>{t('SAFETY_WITHHELD_COUNT', { count: withheldCount })}</Alert>
      )}
      {shown.map(({ kind, products }) => (
        <Section key={kind} title={t(`KINDS_${kind}`)} hint={t(`WIZARD_KIND_${kind}_HINT`)}>
          {products.length > 0 ? (
            cards(products)
          ) : (
            <chakra.p color="fg.muted">{t('WIZARD_NO_SUGGESTIONS')}</chakra.p>
          )}
        </Section>
      ))}
      {shown.length === 0 && (
        <EmptyState icon={SearchX} title={t(query ? 'NOTHING_FOUND' : 'NO_PRODUCTS')} />
      )}
      {suggestedOnly && toAvoid.length > 0 && (
        <Section title={t('WIZARD_AVOID')} hint={t('WIZARD_AVOID_HINT')}>
          {cards(toAvoid)}
        </Section>
      )}
    </>
  );
}
