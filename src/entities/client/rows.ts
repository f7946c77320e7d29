import { defineStyle } from '@chakra-ui/react';

export const ROWS = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '2' };

/** A row that is one link or button. */
export const rowStyle = defineStyle({
  display: 'flex',
  alignItems: 'center',
  gap: '3',
  w: 'full',
  px: '4',
  py: '3',
  bg: 'bg.surface',
  borderWidth: '1px',
  borderRadius: 'lg',
  cursor: 'pointer',
  transition: 'background-color 120ms',
  _hover: { bg: 'bg.muted' },
});
