import { Box, Flex, chakra } from '@chakra-ui/react';
import { Leaf, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  description?: string;
  action?: ReactNode;
}

export function EmptyState(props: EmptyStateProps): ReactNode {
  const { icon: Icon = Leaf, title, description, action } = props;
  return (
    <Flex direction="column" align="center" gap="2" px="5" py="10" textAlign="center">
      <Box p="4" mb="1" rounded="full" bg="accent.subtle" color="accent">
        <Icon size={26} />
      </Box>
      <chakra.p textStyle="subheading">{title}</chakra.p>
      {description && (
        <chakra.p maxW="narrow" color="fg.muted">
          {description}
        </chakra.p>
      )}
      {action && <Box mt="3">{action}</Box>}
    </Flex>
  );
}
