import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

const List = chakra('ul', {
  base: {
    display: 'grid',
    gap: '3',
    fontSize: 'sm',
    '& li': {
      display: 'grid',
      gridTemplateColumns: 'minmax(0, 1fr) auto',
      gap: '{spacing.1} {spacing.3}',
    },
    '& li > span': { overflowWrap: 'anywhere' },
    '& b': { fontWeight: 'medium', fontVariantNumeric: 'tabular-nums' },
    '& li > i': { gridColumn: '1 / -1', h: '2', bg: 'bg.muted', borderRadius: 'full' },
    '& i > i': { display: 'block', h: 'full', bg: 'accent', borderRadius: 'full' },
  },
});

interface BarsProps {
  /** `text` says the value in words, so the drawing itself is only decoration. */
  bars: { label: string; value: number; text: string }[];
  /** The value of a whole bar. By default, the largest. */
  whole?: number;
}

export function Bars({
  bars,
  whole = Math.max(1, ...bars.map(({ value }) => value)),
}: BarsProps): ReactNode {
  return (
    <List>
      {bars.map(({ label, value, text }, position) => (
        <li key={position}>
          <span>{label}</span> <b>{text}</b>
          <i aria-hidden>
            <i style={{ width: `${(100 * value) / whole}%` }} />
          </i>
        </li>
      ))}
    </List>
  );
}
