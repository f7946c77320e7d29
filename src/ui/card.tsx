import { chakra } from '@chakra-ui/react';

export const Card = chakra('div', {
  base: { minW: 0, p: '5', bg: 'bg.surface', borderWidth: '1px', borderRadius: 'lg' },
});
