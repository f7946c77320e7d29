import { defineStyle } from '@chakra-ui/react';

/** The link or button around a `ClientSummary`. */
export const clientRowStyle = defineStyle({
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
