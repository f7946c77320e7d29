import { Flex, chakra } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { portionsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { removeProduct, setVolume } from '@/core/domain/formula/formula-edits';
import { fillOf, jarOf } from '@/core/domain/jar/jar';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from '@/ui/icon-button';
import { passFocusOn } from '../frame/pass-focus-on';
import type { Layer } from '../jar/layers';
import { Lines, ProductLine } from '../product-line';
import { useLatest, useWizard } from '../wizard-context';
import { VolumeInput } from './volume-input';

function PortionVolume({ productId, name }: { productId: number; name: string }): ReactNode {
  const { catalogue, edit } = useWizard();
  const step = useLatest((formula) => jarOf(formula, catalogue.products).increment);
  const volume = useLatest(
    (formula) => portionsOf(formula).find((portion) => portion.productId === productId)?.volume,
  );
  return (
    <VolumeInput
      name={name}
      volume={volume ?? 0}
      step={step}
      onChange={(next) => edit(setVolume(productId, next), { group: `volume of ${productId}` })}
    />
  );
}

const PortionControls = memo(function PortionControls({
  productId,
}: {
  productId: number;
}): ReactNode {
  const { t, nameOf } = useLanguage();
  const { catalogue, edit } = useWizard();
  const name = nameOf(catalogue.products.get(productId));
  return (
    <Flex align="start" gap="1" ms="auto">
      <PortionVolume productId={productId} name={name} />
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
  );
});

interface PortionRowsProps {
  formula: FormulaContent;
  layers: readonly Layer[];
}

export function PortionRows({ formula, layers }: PortionRowsProps): ReactNode {
  const { t } = useLanguage();
  const { catalogue } = useWizard();
  const { total } = fillOf(formula, catalogue.products);

  return (
    <Lines>
      {layers.map(({ productId, volume, colour }) => {
        const share = total > 0 && (
          <chakra.span fontSize="sm" color="fg.muted">
            {t('WIZARD_SHARE', { share: Math.round((volume / total) * 1000) / 10 })}
          </chakra.span>
        );
        return (
          <ProductLine key={productId} {...{ formula, productId, colour }} note={share}>
            <PortionControls productId={productId} />
          </ProductLine>
        );
      })}
    </Lines>
  );
}
