import { chakra } from '@chakra-ui/react';
import { createLink } from '@tanstack/react-router';
import { rowStyle } from '@/entities/client/rows';

export const RowLink = createLink(chakra('a', { base: rowStyle }));
