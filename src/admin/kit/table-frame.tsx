import { Box, chakra, defineStyle } from '@chakra-ui/react';
import type { ReactNode } from 'react';

const Table = chakra('table', {
  base: {
    w: 'full',
    '& > * > tr > *': { px: '3', py: '1.5', textAlign: 'start', overflowWrap: 'break-word' },
    '& > thead th': { py: '2.5', textStyle: 'eyebrow', color: 'fg.muted' },
    '& > tbody > tr': { borderTopWidth: '1px' },
    '& > tbody > tr > th': { fontWeight: 'medium' },
    '& > * > tr > [data-narrow]': { w: '1px', px: '1' },
    '& > tbody > tr[data-detail] > td': { p: '5', bg: 'bg' },
  },
});

/** Each row as a card, with its headers beside its values. */
const STACKED = defineStyle({
  '&, & > tbody': { display: 'block' },
  '& > thead': { srOnly: true },
  '& > tbody > tr': { display: 'flex', flexWrap: 'wrap', py: '2' },
  '& > tbody > tr:first-of-type': { borderTopWidth: 0 },
  '& > tbody > tr > th': { flex: '1 0 calc(100% - 3.5rem)', alignSelf: 'center', minW: 0 },
  '& > tbody > tr > td[data-narrow]': { w: 'auto', ms: 'auto', py: 0, alignSelf: 'end' },
  '& > tbody > tr > td[data-header]:last-child': { flexGrow: 1, minW: 0 },
  '& > tbody > tr > td[data-header]::before': {
    content: 'attr(data-header)',
    display: 'block',
    fontSize: 'xs',
    color: 'fg.muted',
  },
  '& > tbody > tr[data-detail]': { display: 'grid', py: 0 },
  '& > tbody > tr > td:empty': { display: 'none' },
});

interface TableFrameProps {
  label: string;
  columnCount: number;
  hasActions: boolean;
  children: ReactNode;
}

/** A table that turns into cards where its columns would be squeezed, or hide its actions. */
export function TableFrame({
  label,
  columnCount,
  hasActions,
  children,
}: TableFrameProps): ReactNode {
  const neededRem = Math.max(26, columnCount * (hasActions ? 10 : 7));
  return (
    <Box
      position="relative"
      overflowX="auto"
      containerType="inline-size"
      bg="bg.surface"
      borderWidth="1px"
      rounded="md"
    >
      <Table aria-label={label} css={{ [`@container (max-width: ${neededRem}rem)`]: STACKED }}>
        {children}
      </Table>
    </Box>
  );
}
