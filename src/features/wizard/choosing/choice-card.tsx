import { chakra } from '@chakra-ui/react';
import { Check, Info } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Indicator, Product } from '@/core/domain/catalogue/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { coveringInputStyle } from '@/ui/theme/recipes';
import { useWizard } from '../wizard-context';

export const CARD_GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(14.5rem, 100%), 1fr))',
  gap: '3',
};

/** At full size it would break in a narrow card, and not every browser can hyphenate it. */
const LONG_WORD = /\p{L}{16}/u;

// The parts are plain elements under one style, because a stage holds many cards.
const Frame = chakra('li', {
  base: {
    position: 'relative',
    // The browser then keeps the painting of each card that a tap leaves alone.
    isolation: 'isolate',
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr) auto',
    // The scores of a row line up, however long each name is.
    gridTemplateRows: 'subgrid',
    gridRow: 'span 2',
    alignItems: 'start',
    gap: '{spacing.2} {spacing.2.5}',
    p: '3',
    bg: 'bg.surface',
    borderWidth: '1px',
    borderRadius: 'lg',
    _hover: { borderColor: 'border.strong' },
    '& > input': coveringInputStyle,
    '& > i': {
      display: 'grid',
      placeItems: 'center',
      boxSize: '6',
      color: 'transparent',
      border: '1.5px solid {colors.border.strong}',
      borderRadius: 'full',
    },
    '& > b': {
      pt: '0.5',
      textStyle: 'subheading',
      fontSize: '1.0625rem',
      overflowWrap: 'anywhere',
    },
    '& > b[data-long=true]': { fontSize: '0.9375rem', lineHeight: 1.35 },
    '& > button': {
      position: 'relative',
      display: 'grid',
      placeItems: 'center',
      boxSize: 'control',
      m: '-2.5',
      color: 'fg.muted',
      borderRadius: 'full',
      cursor: 'pointer',
    },
    '& > div': { gridColumn: '1 / -1', display: 'grid', gap: '1.5' },
    '&[data-chosen=true]': {
      bg: 'accent.subtle',
      borderColor: 'accent',
      boxShadow: '0 0 0 1px {colors.accent}',
      '& > i': { bg: 'accent', color: 'accent.contrast', borderColor: 'accent' },
    },
  },
});

interface ChoiceCardProps {
  entry: Product | Indicator;
  chosen: boolean;
  onToggle: () => void;
  children: ReactNode;
}

/** A card that is one big checkbox, with a button for its facts. */
export function ChoiceCard({ entry, chosen, onToggle, children }: ChoiceCardProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const { showFacts } = useWizard();
  const detailsId = useId();
  const name = nameOf(entry);
  return (
    <Frame data-chosen={chosen}>
      <input
        type="checkbox"
        aria-label={name}
        aria-describedby={detailsId}
        checked={chosen}
        onChange={onToggle}
      />
      <i aria-hidden>
        <Check size={15} />
      </i>
      <b aria-hidden data-long={LONG_WORD.test(name)}>
        {name}
      </b>
      <button
        type="button"
        aria-label={t('WIZARD_ABOUT', { name })}
        onClick={() => showFacts(entry)}
      >
        <Info size={19} />
      </button>
      <div id={detailsId}>{children}</div>
    </Frame>
  );
}

export const Excerpt = chakra('p', { base: { fontSize: 'xs', color: 'fg.muted', lineClamp: 2 } });
