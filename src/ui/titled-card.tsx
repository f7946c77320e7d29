import { chakra } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { Card } from './card';

export interface TitledCardProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

/** A dense one has a smaller title, for the back office's editors. */
export function TitledCard(props: TitledCardProps & { isDense?: boolean }): ReactNode {
  const { title, hint, children, isDense } = props;
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} display="flex" flexDirection="column" gap="4">
      <div>
        <chakra.h2 id={titleId} textStyle={isDense ? 'subheading' : 'heading'}>
          {title}
        </chakra.h2>
        {hint && (
          <chakra.p mt="1" fontSize={isDense ? undefined : 'sm'} color="fg.muted">
            {hint}
          </chakra.p>
        )}
      </div>
      {children}
    </Card>
  );
}
