import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FormulaContent, ShelfLine } from '@/core/domain/formula/formula';
import { hasUnusualBaseVolume } from '@/core/domain/jar/jar';
import { OfferWarning } from '@/entities/product/offer-warning';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { WarningNote } from '@/ui/warning-note';
import { layersOf } from '../jar/layers';
import { TotalLine } from '../jar/total-line';
import { Lines } from '../product-line';
import { useWizard } from '../wizard-context';
import { SummaryLine } from './summary-line';

const Conditions = chakra('ul', {
  base: {
    display: 'flex',
    flexWrap: 'wrap',
    gap: '{spacing.2} {spacing.6}',
    '& > li': { display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: '2' },
  },
});

export function ConditionLines({ formula }: { formula: FormulaContent }): ReactNode {
  const { t, nameOf } = useLanguage();
  const { indicators } = useWizard().catalogue;
  return (
    <Conditions>
      {formula.skinIndicatorWithPriorityDtos.map(({ skinIndicatorId, priority }) => {
        const indicator = indicators.get(skinIndicatorId);
        return (
          <li key={skinIndicatorId}>
            <chakra.div fontWeight="medium">
              {nameOf(indicator)}
              {(indicator?.retired ?? true) && <OfferWarning retired />}
            </chakra.div>
            <Badge tone={priority === 'HIGH' ? 'accent' : 'neutral'}>
              {t(`PDF_PRIORITY_${priority}`)}
            </Badge>
          </li>
        );
      })}
    </Conditions>
  );
}

export function CreamLines({ formula }: { formula: FormulaContent }): ReactNode {
  const { t } = useLanguage();
  const { products } = useWizard().catalogue;
  const { bases, all } = layersOf(formula);
  return (
    <>
      <Lines>
        {all.map(({ productId, volume, colour }) => (
          <SummaryLine key={productId} {...{ formula, productId, colour, volume }} />
        ))}
      </Lines>
      {bases.length === 0 && <WarningNote>{t('WIZARD_NO_BASE')}</WarningNote>}
      {hasUnusualBaseVolume(formula, products) && (
        <WarningNote>{t('WIZARD_UNUSUAL_BASE')}</WarningNote>
      )}
      <chakra.div pt="3" borderTopWidth="1px">
        <TotalLine formula={formula} />
      </chakra.div>
    </>
  );
}

export function ShelfLines(props: { formula: FormulaContent; lines: ShelfLine[] }): ReactNode {
  return (
    <Lines>
      {props.lines.map(({ productId, comment }) => (
        <SummaryLine key={productId} formula={props.formula} {...{ productId, comment }} />
      ))}
    </Lines>
  );
}
