import { chakra, defineStyle } from '@chakra-ui/react';
import { Link } from '@tanstack/react-router';

const base = defineStyle({
  display: 'flex',
  alignItems: 'center',
  gap: '2.5',
  w: 'full',
  minH: 'control',
  px: '3',
  py: '1',
  lineHeight: 1.25,
  textAlign: 'start',
  borderRadius: 'md',
  cursor: 'pointer',
  _hover: { bg: 'bg.muted' },
  '&[aria-current]': { bg: 'accent.subtle', color: 'accent', fontWeight: 'semibold' },
});

export const MenuLink = chakra(Link, { base });
export const MenuButton = chakra('button', { base }, { defaultProps: { type: 'button' } });
