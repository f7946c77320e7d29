import { chakra } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import { Field, type FieldProps } from './field';
import { controlStyle } from './theme/recipes';

const Area = chakra('textarea', { base: { ...controlStyle, py: '2', resize: 'vertical' } });

export function TextArea(props: FieldProps & ComponentProps<typeof Area>): ReactNode {
  const { label, hideLabel, hint, error, ...area } = props;
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => <Area rows={3} {...control} {...area} />}
    </Field>
  );
}
