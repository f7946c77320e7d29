import { chakra } from '@chakra-ui/react';
import { useNavigate } from '@tanstack/react-router';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Catalogue, Indicator, Product } from '@/core/domain/catalogue/catalogue';
import { EntryFacts } from '@/entities/product/entry-facts';
import { useLanguage } from '@/hooks/use-language';
import { Card } from '@/ui/card';
import { TOPIC_PATHS } from './topic-page';

interface EntryArticleProps {
  entry: Product | Indicator;
  catalogue: Catalogue;
}

export function EntryArticle({ entry, catalogue }: EntryArticleProps): ReactNode {
  const { nameOf } = useLanguage();
  const navigate = useNavigate();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [entry.id]);

  const open = (other: Product | Indicator): void =>
    void navigate({
      to: TOPIC_PATHS['kind' in other ? 'PRODUCTS' : 'INDICATORS'],
      search: { id: String(other.id) },
    });
  return (
    <Card as="article" p={{ base: '5', lg: '7' }}>
      <chakra.h2 ref={heading} tabIndex={-1} mb="3" textStyle="heading" fontSize="2xl">
        {nameOf(entry)}
      </chakra.h2>
      <EntryFacts entry={entry} catalogue={catalogue} onOpen={open} />
    </Card>
  );
}
