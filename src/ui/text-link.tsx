import { chakra } from '@chakra-ui/react';
import { createLink } from '@tanstack/react-router';
import { linkRecipe } from './theme/recipes';

/** A link that stands alone, and so needs a target higher than a line of text. */
export const Anchor = chakra('a', {
  base: { ...linkRecipe.base, display: 'inline-block', minH: '6', alignContent: 'center' },
});

export const TextLink = createLink(Anchor);
