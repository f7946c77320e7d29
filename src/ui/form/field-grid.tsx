import { chakra } from '@chakra-ui/react';

/** Sets fields side by side where they fit. */
export const FieldGrid = chakra('div', {
  base: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(15rem, 100%), 1fr))',
    gap: '4',
  },
});
