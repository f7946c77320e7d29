import { chakra } from '@chakra-ui/react';
import { TONES } from './theme/recipes';

export const Badge = chakra('span', {
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '1',
    px: '2.5',
    py: '0.5',
    borderRadius: 'full',
    fontFamily: 'body',
    fontSize: 'xs',
    fontWeight: 'medium',
  },
  variants: { tone: TONES },
  defaultVariants: { tone: 'neutral' },
});
