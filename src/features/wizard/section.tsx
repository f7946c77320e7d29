import { Flex, chakra } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  hint?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, hint, action, children }: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <Flex as="section" aria-labelledby={titleId} direction="column" gap="3" minW={0}>
      <Flex align="center" justify="space-between" gap="3">
        <Flex wrap="wrap" align="baseline" columnGap="3" minW={0}>
          <chakra.h2 id={titleId} textStyle="heading">
            {title}
          </chakra.h2>
          {hint && (
            <chakra.p fontSize="sm" color="fg.muted">
              {hint}
            </chakra.p>
          )}
        </Flex>
        {action}
      </Flex>
      {children}
    </Flex>
  );
}
