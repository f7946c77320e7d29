import { chakra } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const Note = chakra('span', {
  base: { display: 'flex', gap: '1.5', fontFamily: 'body', fontSize: 'sm', fontWeight: 'normal' },
  variants: { tone: { warning: { color: 'warning' }, danger: { color: 'danger' } } },
});

interface WarningNoteProps {
  tone?: 'warning' | 'danger';
  children: ReactNode;
}

/** One line of warning, under the name that it concerns. */
export function WarningNote({ tone = 'warning', children }: WarningNoteProps): ReactNode {
  return (
    <Note tone={tone}>
      <TriangleAlert size="1.1em" height="1.5em" />
      {children}
    </Note>
  );
}
