import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { productIdsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { chooseBase } from '@/core/domain/formula/formula-edits';
import { hasUnusualBaseVolume, jarOf, jarSizesOf } from '@/core/domain/jar/jar';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { SegmentedControl } from '@/ui/segmented-control';
import { useLatest, useWizard } from '../wizard-context';

/** The jars that the base comes in, and a warning if its volume fits none of them. */
export function JarSizes({ formula }: { formula: FormulaContent }): ReactNode {
  const { t, format } = useLanguage();
  const { catalogue, latest, edit } = useWizard();
  const [base] = formula.specialMixedProducts.baseProducts;
  const jars = jarSizesOf(base && catalogue.products.get(base.productId));
  const chosen = useLatest((content) => jars.indexOf(jarOf(content, catalogue.products)));
  if (!base) return null;

  const current = jarOf(formula, catalogue.products);
  const pick = (index: number): void => {
    if (productIdsOf(latest()).includes(base.productId))
      edit(chooseBase(base.productId, jars[index] ?? current));
  };
  const options = jars.map((jar, value) => ({
    value,
    label: [
      t('WIZARD_JAR_OF', { volume: jar.maxVolumeSuggestion }),
      t('WIZARD_BASE_OF', { volume: jar.baseSize }),
    ].join('\n'),
  }));
  const reset = (
    <Button onClick={() => pick(chosen)}>
      {t('WIZARD_RESET_BASE', { volume: format.volume(current.baseSize) })}
    </Button>
  );

  return (
    <>
      <Box whiteSpace="pre-line" css={JAR_ROW}>
        <SegmentedControl
          label={t('WIZARD_JAR_SIZE')}
          options={options}
          value={chosen}
          onChange={pick}
        />
      </Box>
      {hasUnusualBaseVolume(formula, catalogue.products) && (
        <Alert tone="warning" action={reset}>
          {t('WIZARD_UNUSUAL_BASE')}
        </Alert>
      )}
    </>
  );
}

const JAR_ROW = {
  '& > div': { flexWrap: 'wrap' },
  '& label': { flexBasis: { base: '40%', lg: 'auto' }, py: '2.5', lineHeight: 1.35 },
};
