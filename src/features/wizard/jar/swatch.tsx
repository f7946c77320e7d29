import { chakra } from '@chakra-ui/react';

/** Ties a name to its layer in the jar. It centres itself on the first line of text. */
export const Swatch = chakra('span', {
  base: {
    flexShrink: 0,
    boxSize: '0.85em',
    mt: '0.33em',
    borderRadius: 'full',
    boxShadow: 'inset 0 0 0 1px rgb(0 0 0 / 0.18)',
  },
});
