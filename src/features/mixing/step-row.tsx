import { Box, chakra } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Day } from '@/core/domain/jar/shelf-life';
import { openBottleOf, type Shelf } from '@/core/domain/shelf/shelf';
import { OfferWarning } from '@/entities/product/offer-warning';
import { BottleWarnings } from '@/entities/shelf/bottle-warnings';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { coveringInputStyle } from '@/ui/theme/recipes';
import { WarningNote } from '@/ui/warning-note';
import { isOtherBottle, LotField } from './lot-field';
import type { Step } from './plan';

const Row = chakra('li', {
  base: {
    display: 'grid',
    gridTemplateColumns: {
      base: 'minmax(0, 1fr)',
      md: 'minmax(0, 1fr) 11rem',
      lg: 'minmax(0, 1fr) 14rem',
    },
    alignItems: 'center',
    bg: 'bg.surface',
    borderWidth: '1px',
    borderRadius: 'lg',
    '&[data-done=true]': { bg: 'accent.subtle', borderColor: 'accent' },
  },
});

const Target = chakra('label', {
  base: {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    gap: { base: '3', md: '5' },
    minH: '20',
    px: { base: '3', md: '5' },
    py: '2',
    borderRadius: 'lg',
    '& input': coveringInputStyle,
  },
});

const Tick = chakra('span', {
  base: {
    display: 'grid',
    placeItems: 'center',
    flexShrink: 0,
    boxSize: 'control',
    borderWidth: '2px',
    borderColor: 'border.strong',
    borderRadius: 'full',
    '[data-done=true] &': { bg: 'accent', color: 'accent.contrast', borderColor: 'accent' },
  },
});

interface StepRowProps {
  step: Step;
  isDone: boolean;
  isUnassessed: boolean;
  isUnchecked: boolean;
  lot: string;
  shelf: Shelf;
  useBy: Day | undefined;
  onTick: (isDone: boolean) => void;
  onLot: (lot: string) => void;
}

/** Large enough to read from across the bench, and to tick with a knuckle. */
export function StepRow(props: StepRowProps): ReactNode {
  const { step, isDone, isUnassessed, isUnchecked, lot, shelf, useBy, onTick, onLot } = props;
  const { t, nameOf, format } = useLanguage();
  const product = useCatalogue().products.get(step.productId);
  const bottle = openBottleOf(shelf, step.productId);
  // The expiry of the shelf's bottle says nothing about another lot.
  const note = bottle?.lot && isOtherBottle(lot, bottle) ? undefined : shelf.get(step.productId);
  return (
    <Row data-done={isDone}>
      <Target>
        <input type="checkbox" checked={isDone} onChange={({ target }) => onTick(target.checked)} />
        <Tick>{isDone && <Check size={28} />}</Tick>
        <Box as="span" flex="1" minW={0} overflowWrap="anywhere">
          <chakra.span display="block" textStyle="eyebrow" color="fg.muted">
            {t(`KIND_${step.role}`)}
          </chakra.span>
          <chakra.span display="block" textStyle="heading" fontSize={{ base: 'xl', md: '2xl' }}>
            {nameOf(product)}
          </chakra.span>
          {!product?.inOffer && <OfferWarning />}
          <BottleWarnings productId={step.productId} lot={lot} note={note} useBy={useBy} />
          {isUnassessed && <WarningNote>{t('SAFETY_NOT_ASSESSED')}</WarningNote>}
          {isUnchecked && <WarningNote>{t('INGREDIENTS_NOT_CHECKED')}</WarningNote>}
        </Box>
        <chakra.span
          flexShrink={0}
          fontSize={{ base: '2xl', md: '3xl' }}
          fontWeight="semibold"
          fontVariantNumeric="tabular-nums"
        >
          {t('VOLUME_ML', { volume: format.volume(step.volume) })}
        </chakra.span>
      </Target>
      <Box pe={{ base: '3', md: '4' }} mdDown={{ ps: '3', pb: '3' }}>
        <LotField productId={step.productId} lot={lot} bottle={bottle} onChange={onLot} />
      </Box>
    </Row>
  );
}
