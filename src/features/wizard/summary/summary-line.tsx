import { Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { reasonsFor } from '@/core/domain/catalogue/effects';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { useLanguage } from '@/hooks/use-language';
import { ProductLine } from '../product-line';
import { PinButton } from '../proposal/pin-button';
import { SwapButton } from '../proposal/swap-button';
import { useWizard } from '../wizard-context';

const Note = chakra('span', { base: { fontSize: 'sm', color: 'fg.muted' } });

interface SummaryLineProps {
  formula: FormulaContent;
  productId: number;
  colour?: string;
  volume?: number;
  comment?: string;
}

/** A product, with what it is there for. */
export function SummaryLine({ volume, comment, ...line }: SummaryLineProps): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { products, indicators } = useWizard().catalogue;
  const product = products.get(line.productId);
  const { helps = [] } = product
    ? reasonsFor(product, line.formula.skinIndicatorWithPriorityDtos)
    : {};
  const conditions = format.list(helps.map((id) => nameOf(indicators.get(id))));
  const note = (
    <>
      {conditions && <Note>{t('WIZARD_HELPS', { conditions })}</Note>}
      {comment && <Note>{comment}</Note>}
    </>
  );
  return (
    <ProductLine {...line} note={note}>
      <Flex alignSelf="start" align="center" gap="1" h="6" ms="auto" me="-2">
        {volume !== undefined && (
          <chakra.span fontVariantNumeric="tabular-nums" _last={{ me: '2' }}>
            {t('VOLUME_ML', { volume: format.volume(volume) })}
          </chakra.span>
        )}
        <SwapButton formula={line.formula} productId={line.productId} />
        <PinButton productId={line.productId} />
      </Flex>
    </ProductLine>
  );
}
