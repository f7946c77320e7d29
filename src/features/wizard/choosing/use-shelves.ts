import { useMemo } from 'react';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import { rankProducts, type RankedProduct } from '@/core/domain/catalogue/ranking';
import { isBadProduct, isSuggested } from '@/core/domain/catalogue/scoring';
import type { Condition } from '@/core/domain/formula/formula';
import { suitabilityOf } from '@/core/domain/safety/suitability';
import { createMatcher } from '@/core/domain/search';
import { useByName } from '@/entities/product/use-by-name';
import { useLanguage } from '@/hooks/use-language';
import { useWizard } from '../wizard-context';

interface ShelfFilter {
  kinds: readonly ProductKind[];
  conditions: readonly Condition[];
  suggestedOnly: boolean;
  query: string;
}

interface Shelves {
  shelves: { kind: ProductKind; products: RankedProduct[] }[];
  /** Worst first. */
  toAvoid: RankedProduct[];
  /** How many would be suggested, if the client did not have to avoid them. */
  withheldCount: number;
}

/** The products on offer at a stage, by kind and best first. Choosing one computes nothing here. */
export function useShelves({ kinds, conditions, suggestedOnly, query }: ShelfFilter): Shelves {
  const { nameOf } = useLanguage();
  const { catalogue, client } = useWizard();
  const byName = useByName(catalogue.products);
  const ranked = useMemo(() => {
    const ofKinds = byName.filter(({ kind }) => kinds.includes(kind));
    return rankProducts(ofKinds, conditions);
  }, [byName, kinds, conditions]);

  return useMemo(() => {
    const matches = createMatcher(query);
    const fitting = ranked.filter(({ product, score }) => isSuggested(product.kind, score));
    const suggested = fitting.filter(
      ({ product }) => suitabilityOf(product, client, catalogue.synonyms).verdict !== 'AVOID',
    );
    const shown = suggestedOnly
      ? suggested
      : ranked.filter(({ product }) => matches(nameOf(product)));
    return {
      withheldCount: fitting.length - suggested.length,
      shelves: kinds.map((kind) => ({
        kind,
        products: shown.filter(({ product }) => product.kind === kind),
      })),
      toAvoid: ranked
        .filter(({ score }) => isBadProduct(score))
        .sort((one, other) => one.score - other.score),
    };
  }, [ranked, kinds, suggestedOnly, query, client, nameOf, catalogue.synonyms]);
}
