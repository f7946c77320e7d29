import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Field, type FieldProps } from './field';
import type { InputProps } from './text-field';

const Track = chakra(
  'input',
  {
    base: {
      appearance: 'none',
      flexShrink: 0,
      w: '2.75rem',
      h: '1.625rem',
      p: '3px',
      bg: 'border.strong',
      borderRadius: 'full',
      cursor: 'pointer',
      _before: {
        content: '""',
        display: 'block',
        boxSize: '5',
        bg: 'bg.surface',
        border: '1px solid transparent',
        borderRadius: 'full',
        transition: 'transform 120ms',
      },
      _checked: { bg: 'accent', _before: { transform: 'translateX(1.125rem)' } },
      _disabled: { opacity: 0.5, cursor: 'not-allowed' },
    },
  },
  { defaultProps: { type: 'checkbox', role: 'switch' } },
);

export function Switch(props: FieldProps & InputProps): ReactNode {
  const { label, hideLabel, hint, error, ...input } = props;
  return (
    <Field inline {...{ label, hideLabel, hint, error }}>
      {(control) => <Track {...control} {...input} />}
    </Field>
  );
}
