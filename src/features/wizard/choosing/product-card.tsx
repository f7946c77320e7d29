import { Flex, chakra } from '@chakra-ui/react';
import { Leaf } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Product } from '@/core/domain/catalogue/catalogue';
import { reasonsFor } from '@/core/domain/catalogue/effects';
import { isBadProduct } from '@/core/domain/catalogue/scoring';
import { productIdsOf, type Condition } from '@/core/domain/formula/formula';
import { ProductPhoto } from '@/entities/product/product-photo';
import { useLanguage } from '@/hooks/use-language';
import { ScoreBar } from '@/ui/score-bar';
import { ProductWarnings } from '../product-warnings';
import { useLatest, useWizard } from '../wizard-context';
import { ChoiceCard, Excerpt } from './choice-card';

const Benefit = chakra('p', {
  base: { display: 'flex', gap: '1.5', fontSize: 'sm', color: 'accent' },
});

/** Apart from the card's content, which a tap then leaves alone. */
function ProductChoice({
  product,
  children,
}: {
  product: Product;
  children: ReactNode;
}): ReactNode {
  const { chooseProduct } = useWizard();
  const chosen = useLatest((formula) => productIdsOf(formula).includes(product.id));
  return (
    <ChoiceCard entry={product} chosen={chosen} onToggle={() => chooseProduct(product)}>
      {children}
    </ChoiceCard>
  );
}

interface ProductCardProps {
  product: Product;
  score: number;
  conditions: readonly Condition[];
}

/** A product with its score, and the reasons for it. */
export const ProductCard = memo(function ProductCard(props: ProductCardProps): ReactNode {
  const { product, score, conditions } = props;
  const { t, nameOf, plain, format } = useLanguage();
  const { catalogue } = useWizard();
  const { helps, harms } = reasonsFor(product, conditions);
  const helped = helps.map((id) => nameOf(catalogue.indicators.get(id)));
  const reasons = (
    <>
      {helped.length > 0 && (
        <Benefit>
          <Leaf size="1.1em" height="1.5em" />
          {t('WIZARD_HELPS', { conditions: format.list(helped) })}
        </Benefit>
      )}
      {helps.length + harms.length === 0 && <Excerpt>{plain(product.descriptionKey)}</Excerpt>}
    </>
  );

  return (
    <ProductChoice product={product}>
      {conditions.length > 0 && (
        <ScoreBar label={t(isBadProduct(score) ? 'WIZARD_AVOID' : 'WIZARD_MATCH')} value={score} />
      )}
      {product.photo ? (
        <Flex gap="2.5">
          <ProductPhoto photo={product.photo} size="4.5rem" />
          <div>{reasons}</div>
        </Flex>
      ) : (
        reasons
      )}
      <ProductWarnings product={product} conditions={conditions} />
    </ProductChoice>
  );
});
