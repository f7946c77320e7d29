import { chakra } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <chakra.h2 id={id} mb="3" textStyle="eyebrow" color="fg.muted">
        {title}
      </chakra.h2>
      {children}
    </section>
  );
}
