import { chakra } from '@chakra-ui/react';
import { createLink } from '@tanstack/react-router';
import { linkRecipe } from './theme/recipes';

export const TextLink = createLink(chakra('a', linkRecipe));
