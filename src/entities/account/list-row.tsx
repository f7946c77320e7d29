import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface ListRowProps {
  title: string;
  badges?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A person or a device in a card's list. */
export function ListRow({ title, badges, actions, children }: ListRowProps): ReactNode {
  return (
    <Flex as="li" wrap="wrap" align="center" gap="2" py="3" borderTopWidth="1px">
      <Box flex="1 1 16rem" minW={0} overflowWrap="anywhere">
        <Flex wrap="wrap" align="center" columnGap="2" fontWeight="medium">
          {title}
          {badges}
        </Flex>
        <Box fontSize="sm" color="fg.muted">
          {children}
        </Box>
      </Box>
      <Flex wrap="wrap" gap="2">
        {actions}
      </Flex>
    </Flex>
  );
}
