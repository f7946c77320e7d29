import { chakra } from '@chakra-ui/react';

/** At its strongest, a tint leaves the score a contrast of 4.5:1 in light and in dark. */
const tint = (colour: string): string =>
  `color-mix(in srgb, ${colour} calc(var(--strength) * 5% + 8%), {colors.bg.surface})`;

export const ScoreGridFrame = chakra('div', {
  base: {
    minW: 0,
    '& [role=gridcell]': { cursor: 'cell', userSelect: 'none', fontVariantNumeric: 'tabular-nums' },
    '& [data-sign="0"]': { color: 'fg.muted' },
    '& [data-sign="1"]': { background: tint('#3F9D63') },
    '& [data-sign="-1"]': { background: tint('#D9533B') },
    '& [data-in-range=true]': { boxShadow: 'inset 0 0 0 100px rgb(70 110 170 / 0.22)' },
    '& [role=gridcell] input': {
      boxSize: 'full',
      bg: 'bg.surface',
      color: 'fg',
      textAlign: 'center',
      outline: 'none',
    },
    '& [role$=header] a': { overflow: 'hidden', _hover: { textDecoration: 'underline' } },
    '& [role=rowheader] a': {
      flex: 1,
      alignSelf: 'stretch',
      alignContent: 'center',
      textOverflow: 'ellipsis',
    },
    '& [role=columnheader] a': {
      boxSize: 'full',
      alignContent: 'center',
      pt: '2',
      pb: '1',
      writingMode: 'vertical-rl',
      rotate: '180deg',
      fontSize: 'xs',
      lineHeight: 1.2,
      overflowWrap: 'break-word',
    },
    '& a[data-enabled=false]': { color: 'fg.muted', textDecoration: 'line-through' },
  },
});
