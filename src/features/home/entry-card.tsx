import { Box, chakra } from '@chakra-ui/react';
import { createLink } from '@tanstack/react-router';
import { ArrowRight, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const Frame = chakra('a', {
  base: {
    display: 'flex',
    gap: '4',
    p: '5',
    borderWidth: '1px',
    borderRadius: 'lg',
    transition: 'background-color 120ms',
  },
  variants: {
    look: {
      primary: {
        flexDirection: { md: 'column' },
        bg: 'accent',
        color: 'accent.contrast',
        borderColor: 'accent',
        _hover: { bg: 'accent.hover' },
      },
      card: {
        flexDirection: { md: 'column' },
        bg: 'bg.surface',
        color: 'accent',
        _hover: { bg: 'accent.subtle' },
      },
      quiet: { color: 'accent', _hover: { bg: 'accent.subtle' } },
    },
  },
});

interface EntryProps extends ComponentProps<typeof Frame> {
  icon: LucideIcon;
  heading: string;
  hint: string;
}

function Entry({ icon: Icon, heading, hint, look, ...anchor }: EntryProps): ReactNode {
  const isQuiet = look === 'quiet';
  return (
    <Frame look={look} {...anchor}>
      <Icon size={isQuiet ? 24 : 32} />
      <Box flex="1" minW={0}>
        <Box textStyle={isQuiet ? 'subheading' : 'heading'}>{heading}</Box>
        <Box mt="1" fontSize="sm" color={look === 'primary' ? undefined : 'fg.muted'}>
          {hint}
        </Box>
      </Box>
      {!isQuiet && <ArrowRight size={20} style={{ alignSelf: 'flex-end' }} />}
    </Frame>
  );
}

export const EntryCard = createLink(Entry);
