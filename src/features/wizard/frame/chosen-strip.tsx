import { chakra } from '@chakra-ui/react';
import { TriangleAlert, X } from 'lucide-react';
import { memo, useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import type { Catalogue, CatalogueEntry } from '@/core/domain/catalogue/catalogue';
import { portionsOf, type FormulaContent, type Portion } from '@/core/domain/formula/formula';
import {
  removeCondition,
  removeProduct,
  type FormulaEdit,
} from '@/core/domain/formula/formula-edits';
import type { Stage } from '@/core/domain/formula/stages';
import { useLanguage } from '@/hooks/use-language';
import { PinButton } from '../proposal/pin-button';
import { useWizard } from '../wizard-context';
import { passFocusOn } from './pass-focus-on';

const Strip = chakra('ul', {
  base: {
    display: 'flex',
    gap: '1.5',
    flex: { base: '1 1 100%', md: '1 1 0' },
    order: { base: -1, md: 0 },
    minW: 0,
    overflowX: 'auto',
    scrollbarWidth: 'none',
    '& li': { display: 'flex', bg: 'accent.subtle', borderRadius: 'full' },
    '& [data-retired]': {
      display: 'flex',
      alignItems: 'center',
      gap: '1.5',
      minH: 'control',
      px: '3',
      color: 'accent',
      borderRadius: 'full',
      fontSize: 'sm',
      whiteSpace: 'nowrap',
      outlineOffset: '-2px',
      cursor: 'pointer',
    },
    '& button + [data-retired]': { ps: '0' },
    '& [data-retired=true]': { bg: 'danger.subtle', color: 'danger' },
  },
});

interface Choice {
  id: number;
  entry: CatalogueEntry | undefined;
  undo: FormulaEdit;
}

function choicesAt(stage: Stage, formula: FormulaContent, catalogue: Catalogue): Choice[] {
  const product = ({ productId: id }: Portion): Choice => ({
    id,
    entry: catalogue.products.get(id),
    undo: removeProduct(id),
  });
  switch (stage) {
    case 'CONDITIONS':
      return formula.skinIndicatorWithPriorityDtos.map(({ skinIndicatorId: id }) => ({
        id,
        entry: catalogue.indicators.get(id),
        undo: removeCondition(id),
      }));
    case 'PERSONALIZED_SUGGESTIONS':
      return [...portionsOf(formula), ...formula.readyProducts].map(product);
    case 'WASH':
      return formula.washProducts.map(product);
    case 'READY':
      return formula.readyProducts.map(product);
    default:
      return [];
  }
}

/** What was chosen at this stage, even if it is retired, filtered out or far down its list. */
export const ChosenStrip = memo(function ChosenStrip(props: {
  stage: Stage;
  formula: FormulaContent;
}): ReactNode {
  const { t, nameOf } = useLanguage();
  const { catalogue, edit } = useWizard();
  const choices = choicesAt(props.stage, props.formula, catalogue);

  const strip = useRef<HTMLUListElement>(null);
  useEffect(() => {
    // A frame later, so that measuring the strip does not hold up the tap's own paint.
    const frame = requestAnimationFrame(() =>
      strip.current?.scrollTo(strip.current.scrollWidth, 0),
    );
    return () => cancelAnimationFrame(frame);
  }, [choices.length]);

  if (choices.length === 0) return null;
  const remove = (event: MouseEvent<HTMLElement>, undo: FormulaEdit): void => {
    passFocusOn(event.currentTarget);
    edit(undo);
  };
  return (
    <Strip ref={strip} aria-label={t('WIZARD_CHOSEN')}>
      {choices.map(({ id, entry, undo }) => {
        const isRetired = entry?.retired ?? true;
        return (
          <li key={id}>
            {props.stage !== 'CONDITIONS' && <PinButton productId={id} />}
            <button
              type="button"
              aria-label={t('WIZARD_REMOVE', { name: nameOf(entry) })}
              data-retired={isRetired}
              onClick={(event) => remove(event, undo)}
            >
              {isRetired && <TriangleAlert size={16} />}
              {nameOf(entry)}
              <X size={16} />
            </button>
          </li>
        );
      })}
    </Strip>
  );
});
