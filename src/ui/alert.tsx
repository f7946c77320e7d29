import { Box, Flex } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES } from './theme/recipes';

const LOOKS = {
  info: { Icon: Info, colours: TONES.neutral, role: 'note' },
  success: { Icon: CircleCheck, colours: TONES.accent, role: 'status' },
  warning: { Icon: TriangleAlert, colours: TONES.warning, role: 'status' },
  danger: { Icon: CircleAlert, colours: TONES.danger, role: 'alert' },
};

interface AlertProps {
  tone?: keyof typeof LOOKS;
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Alert({ tone = 'info', title, action, children }: AlertProps): ReactNode {
  const { Icon, colours, role } = LOOKS[tone];
  return (
    <Flex role={role} wrap="wrap" align="center" gap="3" px="4" py="3" rounded="md" {...colours}>
      <Flex flex="1 1 14rem" gap="3" minW={0}>
        <Icon size="1.5em" viewBox="-2 -2 28 28" />
        <Box minW={0}>
          {title && <Box fontWeight="semibold">{title}</Box>}
          {children}
        </Box>
      </Flex>
      {action}
    </Flex>
  );
}
