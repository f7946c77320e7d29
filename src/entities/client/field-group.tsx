import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface FieldGroupProps {
  label: string;
  /** Already translated. */
  error?: string;
  children: ReactNode;
}

export function FieldGroup({ label, error, children }: FieldGroupProps): ReactNode {
  return (
    <chakra.fieldset minW={0}>
      <chakra.legend mb="1.5" fontSize="sm" fontWeight="medium">
        {label}
      </chakra.legend>
      {children}
      {error && (
        <chakra.p role="alert" mt="1.5" fontSize="sm" color="danger">
          {error}
        </chakra.p>
      )}
    </chakra.fieldset>
  );
}
