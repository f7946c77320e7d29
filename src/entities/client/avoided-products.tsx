import { Flex, chakra } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { createMatcher } from '@/core/domain/search';
import { useByName } from '@/entities/product/use-by-name';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { SearchBox } from '@/ui/search-box';

export const MAX_OFFERED = 8;
export const CHIP = { rounded: 'full', px: '3', fontSize: 'sm' };

interface AvoidedProductsProps {
  value: number[];
  onChange: (productIds: number[]) => void;
}

/** The chosen products as chips, with a search that offers more. */
export function AvoidedProducts({ value, onChange }: AvoidedProductsProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const { products } = useCatalogue();
  const byName = useByName(products);
  const frame = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState('');
  const matches = createMatcher(query);
  const isSearching = query.trim() !== '';
  const offered = (isSearching ? byName : [])
    .filter((product) => !value.includes(product.id) && matches(nameOf(product)))
    .slice(0, MAX_OFFERED);

  /** The pressed chip goes, so the focus stays with the group. */
  function change(productIds: number[]): void {
    onChange(productIds);
    setQuery('');
    if (document.activeElement instanceof HTMLButtonElement) frame.current?.focus();
  }

  /** Enter takes the first match, and does not submit the form. */
  function takeFirst(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (offered[0]) change([...value, offered[0].id]);
  }

  return (
    <Flex ref={frame} tabIndex={-1} direction="column" gap="2" outline="none">
      <SearchBox
        label={t('CLIENT_AVOIDED_SEARCH')}
        value={query}
        onChange={setQuery}
        onKeyDown={takeFirst}
      />
      <Flex wrap="wrap" align="center" gap="1.5" _empty={{ display: 'none' }}>
        {value.map((id) => (
          <Button
            key={id}
            variant="primary"
            {...CHIP}
            aria-label={t('CLIENT_AVOIDED_REMOVE', { name: nameOf(products.get(id)) })}
            onClick={() => change(value.filter((other) => other !== id))}
          >
            {nameOf(products.get(id))}
            <X size="1em" />
          </Button>
        ))}
        {offered.map((product) => (
          <Button
            key={product.id}
            icon={Plus}
            {...CHIP}
            aria-label={t('CLIENT_AVOIDED_ADD', { name: nameOf(product) })}
            onClick={() => change([...value, product.id])}
          >
            {nameOf(product)}
          </Button>
        ))}
        {isSearching && offered.length === 0 && (
          <chakra.span color="fg.muted">{t('NOTHING_FOUND')}</chakra.span>
        )}
      </Flex>
    </Flex>
  );
}
