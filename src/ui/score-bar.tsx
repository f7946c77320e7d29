import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';

// The parts are plain elements under one style, because long lists hold many bars.
const Bar = chakra('span', {
  base: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) auto',
    gap: '{spacing.1} {spacing.3}',
    w: 'full',
    fontSize: 'sm',
    textAlign: 'start',
    '& > b': { color: 'accent', fontWeight: 'semibold', fontVariantNumeric: 'tabular-nums' },
    '& > i': { gridColumn: '1 / -1', h: '1.5', bg: 'bg.muted', borderRadius: 'full' },
    '& > i > i': {
      display: 'block',
      h: 'full',
      bg: 'accent',
      borderRadius: 'full',
      transition: 'width 200ms',
    },
    '&[data-harmful=true] > b': { color: 'danger' },
    '&[data-harmful=true] > i > i': {
      background:
        'repeating-linear-gradient(135deg, {colors.danger} 0 4px, {colors.danger.subtle} 4px 6px)',
    },
  },
});

interface ScoreBarProps {
  label: ReactNode;
  /** From `-max` to `max`. Harm shows by its sign and its stripes, as well as by colour. */
  value: number;
  max?: number;
}

export function ScoreBar({ label, value, max = 100 }: ScoreBarProps): ReactNode {
  const { format } = useLanguage();
  return (
    <Bar data-harmful={value < 0}>
      <span>{label}</span> <b>{format.signed(value)}</b>
      <i aria-hidden>
        <i style={{ width: `${(Math.abs(value) * 100) / max}%` }} />
      </i>
    </Bar>
  );
}
