import { Flex, chakra } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/domain/formula';
import { removeProduct, setVolume } from '@/domain/formula-edits';
import { fillOf, jarOf } from '@/domain/jar';
import { useLanguage } from '@/i18n/context';
import { IconButton } from '@/ui/icon-button';
import { passFocusOn } from '../frame/pass-focus-on';
import type { Layer } from '../jar/layers';
import { Lines, ProductLine } from '../product-line';
import { useWizard } from '../wizard-context';
import { VolumeInput } from './volume-input';

interface PortionRowsProps {
  formula: FormulaContent;
  layers: readonly Layer[];
}

export function PortionRows({ formula, layers }: PortionRowsProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const { catalogue, edit } = useWizard();
  const { increment } = jarOf(formula, catalogue.products);
  const { total } = fillOf(formula, catalogue.products);

  return (
    <Lines>
      {layers.map(({ productId, volume, colour }) => {
        const name = nameOf(catalogue.products.get(productId));
        const share = total > 0 && (
          <chakra.span fontSize="sm" color="fg.muted">
            {t('WIZARD_SHARE', { share: Math.round((volume / total) * 1000) / 10 })}
          </chakra.span>
        );
        return (
          <ProductLine key={productId} {...{ formula, productId, colour }} note={share}>
            <Flex align="start" gap="1" ms="auto">
              <VolumeInput
                name={name}
                volume={volume}
                step={increment}
                onChange={(next) => edit(setVolume(productId, next))}
              />
              <IconButton
                icon={Trash2}
                label={t('WIZARD_REMOVE', { name })}
                color="fg.muted"
                onClick={(event) => {
                  passFocusOn(event.currentTarget);
                  edit(removeProduct(productId));
                }}
              />
            </Flex>
          </ProductLine>
        );
      })}
    </Lines>
  );
}
