import { useMemo } from 'react';
import type { ProductKind } from '@/domain/catalogue';
import type { Condition } from '@/domain/formula';
import { rankProducts, type RankedProduct } from '@/domain/ranking';
import { isBadProduct, isSuggested } from '@/domain/scoring';
import { createMatcher } from '@/domain/search';
import { useLanguage } from '@/i18n/context';
import { useByName } from '@/ui/use-by-name';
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
}

/** The products on offer at a stage, by kind and best first. Choosing one computes nothing here. */
export function useShelves({ kinds, conditions, suggestedOnly, query }: ShelfFilter): Shelves {
  const { nameOf } = useLanguage();
  const byName = useByName(useWizard().catalogue.products);
  const ranked = useMemo(() => {
    const ofKinds = byName.filter(({ kind }) => kinds.includes(kind));
    return rankProducts(ofKinds, conditions);
  }, [byName, kinds, conditions]);

  return useMemo(() => {
    const matches = createMatcher(query);
    const shown = ranked.filter(({ product, score }) =>
      suggestedOnly ? isSuggested(product.kind, score) : matches(nameOf(product)),
    );
    return {
      shelves: kinds.map((kind) => ({
        kind,
        products: shown.filter(({ product }) => product.kind === kind),
      })),
      toAvoid: ranked
        .filter(({ score }) => isBadProduct(score))
        .sort((one, other) => one.score - other.score),
    };
  }, [ranked, kinds, suggestedOnly, query, nameOf]);
}
