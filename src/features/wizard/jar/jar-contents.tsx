import { Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { jarOf } from '@/core/domain/jar/jar';
import { useLanguage } from '@/hooks/use-language';
import { JarWarnings } from '../safety/jar-warnings';
import { useWizard } from '../wizard-context';
import { JarDrawing } from './jar-drawing';
import { layersOf } from './layers';
import { Swatch } from './swatch';
import { Fill } from './total-line';

const Legend = chakra('ul', {
  base: {
    w: 'full',
    fontSize: 'sm',
    '& li': { display: 'flex', gap: '2', py: '0.5' },
    '& data': { ms: 'auto', color: 'fg.muted', whiteSpace: 'nowrap' },
  },
});

export function JarContents({ formula }: { formula: FormulaContent }): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { products } = useWizard().catalogue;
  const layers = layersOf(formula).all;
  const maximum = jarOf(formula, products).maxVolumeSuggestion;

  return (
    <Flex direction="column" align="center" gap="2">
      <JarDrawing layers={layers} maximum={maximum} width="10rem" />
      <div aria-live="polite" aria-atomic>
        {layers.length > 0 ? (
          <Fill formula={formula} align="center" />
        ) : (
          <chakra.p color="fg.muted" textAlign="center">
            {t('WIZARD_JAR_EMPTY')}
          </chakra.p>
        )}
      </div>
      <JarWarnings formula={formula} />
      {layers.length > 0 && (
        <Legend>
          {layers.toReversed().map(({ productId, volume, colour }) => (
            <li key={productId}>
              <Swatch style={{ background: colour }} />
              {nameOf(products.get(productId))}{' '}
              <data value={volume}>{t('VOLUME_ML', { volume: format.volume(volume) })}</data>
            </li>
          ))}
        </Legend>
      )}
    </Flex>
  );
}
