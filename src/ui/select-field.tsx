import { Flex, chakra } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Field, type FieldProps } from './field';
import { controlStyle } from './theme/recipes';

const Select = chakra('select', {
  base: { ...controlStyle, pe: '10', appearance: 'none', textOverflow: 'ellipsis' },
});

const CHEVRON = { position: 'absolute', right: '0.75rem', pointerEvents: 'none' } as const;

/** Its children are plain `<option>` elements. */
export function SelectField(props: FieldProps & ComponentProps<typeof Select>): ReactNode {
  const { label, hideLabel, hint, error, ...select } = props;
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <Flex position="relative" align="center">
          <Select {...control} {...select} />
          <ChevronDown size={18} style={CHEVRON} />
        </Flex>
      )}
    </Field>
  );
}
