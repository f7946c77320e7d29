import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Field, type FieldProps } from './field';
import type { InputProps } from './text-field';

export function Checkbox(props: FieldProps & InputProps): ReactNode {
  const { label, hideLabel, hint, error, ...input } = props;
  return (
    <Field inline {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <chakra.input type="checkbox" boxSize="5" flexShrink={0} {...control} {...input} />
      )}
    </Field>
  );
}
