import { Box, chakra } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { Card } from '@/ui/card';

interface SectionProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

/** A titled part of an editor. */
export function Section({ title, hint, children }: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} display="flex" flexDirection="column" gap="4">
      <Box>
        <chakra.h2 id={titleId} textStyle="subheading">
          {title}
        </chakra.h2>
        {hint && (
          <chakra.p mt="1" color="fg.muted">
            {hint}
          </chakra.p>
        )}
      </Box>
      {children}
    </Card>
  );
}
