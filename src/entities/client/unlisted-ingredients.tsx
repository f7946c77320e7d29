import type { ReactNode } from 'react';
import { inUse, type Catalogue } from '@/core/domain/catalogue/catalogue';
import { holdsIngredient } from '@/core/domain/safety/avoided-ingredients';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { WarningNote } from '@/ui/warning-note';

export const isListed = (name: string, { products, synonyms }: Catalogue): boolean =>
  inUse(products).some((product) => holdsIngredient(product, name, synonyms));

/** A misspelt name rules nothing out, and the consultant must not believe that it does. */
export function UnlistedIngredients({ names }: { names: readonly string[] }): ReactNode {
  const { t, format } = useLanguage();
  const catalogue = useCatalogue();
  const unlisted = names.filter((name) => !isListed(name, catalogue));
  if (unlisted.length === 0) return null;
  return <WarningNote>{t('INGREDIENTS_UNLISTED', { names: format.list(unlisted) })}</WarningNote>;
}
