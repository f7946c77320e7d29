import { Grid, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Catalogue, Product } from '@/core/domain/catalogue/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { SAFETY_SUBJECTS, safetyFactsOf } from './safety-facts';

/** A product's ingredients, cautions, limits, conflicts and precautions. */
export function ProductSafety({
  product,
  catalogue,
}: {
  product: Product;
  catalogue: Catalogue;
}): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const facts = safetyFactsOf(product, catalogue, language);
  // A gap in the data must not read as "there is nothing to mind".
  facts.INGREDIENTS ||= t('FACTS_NO_INGREDIENTS');
  if (!product.safety?.assessed)
    facts.CAUTIONS = `${facts.CAUTIONS}\n${t('FACTS_NOT_ASSESSED')}`.trim();
  return (
    <Grid as="dl" templateColumns="repeat(auto-fill, minmax(min(16rem, 100%), 1fr))" gap="4" mt="2">
      {SAFETY_SUBJECTS.filter((subject) => facts[subject]).map((subject) => (
        <div key={subject}>
          <chakra.dt mb="1" textStyle="eyebrow" color="fg.muted">
            {t(`FACTS_${subject}`)}
          </chakra.dt>
          <chakra.dd whiteSpace="pre-line" overflowWrap="anywhere">
            {facts[subject]}
          </chakra.dd>
        </div>
      ))}
    </Grid>
  );
}
