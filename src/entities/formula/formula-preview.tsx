import { Box, Flex, Grid, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FormulaContent, Portion } from '@/core/domain/formula/formula';
import { OfferWarning } from '@/entities/product/offer-warning';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';

function Line({ line, showsVolume }: { line: Portion; showsVolume: boolean }): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const product = useCatalogue().products.get(line.productId);
  return (
    <li>
      <Flex justify="space-between" gap="3">
        <Box minW={0} overflowWrap="anywhere">
          {nameOf(product)}
        </Box>
        {showsVolume && (
          <Box flexShrink={0} color="fg.muted" fontVariantNumeric="tabular-nums">
            {t('VOLUME_ML', { volume: format.volume(line.volume) })}
          </Box>
        )}
      </Flex>
      {product?.retired && <OfferWarning retired />}
    </li>
  );
}

/** A formula's products at a glance. */
export function FormulaPreview({ formula }: { formula: FormulaContent }): ReactNode {
  const { t } = useLanguage();
  const { baseProducts, activeProducts } = formula.specialMixedProducts;
  const groups = [
    { title: t('PREVIEW_CREAM'), lines: [...baseProducts, ...activeProducts], showsVolume: true },
    { title: t('KIND_CLEANING'), lines: formula.washProducts, showsVolume: false },
    { title: t('KIND_CARE'), lines: formula.readyProducts, showsVolume: false },
  ].filter(({ lines }) => lines.length > 0);

  if (groups.length === 0) return <chakra.p color="fg.muted">{t('PREVIEW_EMPTY')}</chakra.p>;
  return (
    <Grid
      templateColumns="repeat(auto-fill, minmax(min(100%, max(16rem, 28%)), 1fr))"
      columnGap="8"
      rowGap="3"
    >
      {groups.map(({ title, lines, showsVolume }) => (
        <div key={title}>
          <chakra.p mb="1" textStyle="eyebrow" color="fg.muted">
            {title}
          </chakra.p>
          <ul>
            {lines.map((line, index) => (
              <Line key={index} line={line} showsVolume={showsVolume} />
            ))}
          </ul>
        </div>
      ))}
    </Grid>
  );
}
