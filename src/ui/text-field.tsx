import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactNode, RefAttributes } from 'react';
import { Field, type FieldProps } from './field';
import { controlStyle } from './theme/recipes';

export type InputProps = HTMLChakraProps<'input'> & RefAttributes<HTMLInputElement>;

/** A bare input, for a table cell and the like. It needs an `aria-label`. */
export const Input = chakra('input', { base: controlStyle });

export function TextField(props: FieldProps & InputProps): ReactNode {
  const { label, hideLabel, hint, error, ...input } = props;
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => <Input {...control} {...input} />}
    </Field>
  );
}
