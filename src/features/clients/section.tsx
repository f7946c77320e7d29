import { Flex, chakra } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  action?: ReactNode;
  /** Its place in the page's grid. */
  area?: string;
  children: ReactNode;
}

export function Section({ title, action, area, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <Flex as="section" aria-labelledby={id} gridArea={area} direction="column" gap="2">
      <Flex wrap="wrap" align="center" justify="space-between" columnGap="3" minH="control">
        <chakra.h2 id={id} textStyle="heading">
          {title}
        </chakra.h2>
        {action}
      </Flex>
      {children}
    </Flex>
  );
}
