import { Box } from '@chakra-ui/react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { productIdsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { chooseBase } from '@/core/domain/formula/formula-edits';
import { hasUnusualBaseVolume, jarOf, jarSizesOf } from '@/core/domain/jar/jar';
import { scaleFormula } from '@/core/domain/jar/scale';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { SegmentedControl } from '@/ui/segmented-control';
import { passFocusOn } from '../frame/pass-focus-on';
import { useLatest, useWizard } from '../wizard-context';

/** The jars that the base comes in. Another jar keeps the actives' volumes or, with a tap, their shares. */
export function JarSizes({ formula }: { formula: FormulaContent }): ReactNode {
  const { t, format } = useLanguage();
  const { catalogue, latest, edit } = useWizard();
  const [base] = formula.specialMixedProducts.baseProducts;
  const jars = jarSizesOf(base && catalogue.products.get(base.productId));
  const chosen = useLatest((content) => jars.indexOf(jarOf(content, catalogue.products)));
  const [resizing, setResizing] = useState<{ from: FormulaContent; to: FormulaContent }>();
  const isJustResized = useLatest((content) => content === resizing?.to);
  if (!base) return null;

  const current = jarOf(formula, catalogue.products);
  const pick = (index: number): void => {
    if (!productIdsOf(latest()).includes(base.productId)) return;
    // Trying several jars in a row keeps the shares from before the first.
    const from = resizing?.to === latest() ? resizing.from : latest();
    edit(chooseBase(base.productId, jars[index] ?? current));
    const hasActives = from.specialMixedProducts.activeProducts.length > 0;
    const isOtherJar = jarOf(from, catalogue.products) !== jarOf(latest(), catalogue.products);
    setResizing(hasActives && isOtherJar ? { from, to: latest() } : undefined);
  };
  const keepShares = (event: MouseEvent<HTMLElement>): void => {
    if (!resizing) return;
    passFocusOn(event.currentTarget);
    const jar = jarOf(resizing.to, catalogue.products);
    edit(() => scaleFormula(resizing.from, { jar, catalogue }).formula);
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
      {isJustResized && (
        <Alert tone="info" action={<Button onClick={keepShares}>{t('WIZARD_KEEP_SHARES')}</Button>}>
          {t('WIZARD_RESIZED')}
        </Alert>
      )}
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
