import { Flex, chakra } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <Flex as="section" aria-labelledby={id} direction="column" gap="3" minW={0}>
      <chakra.h2 id={id} textStyle="eyebrow" color="fg.muted">
        {title}
      </chakra.h2>
      {children}
    </Flex>
  );
}
