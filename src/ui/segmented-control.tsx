import { chakra } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { coveringInputStyle } from './theme/recipes';

const Group = chakra('div', {
  base: { display: 'flex', minW: 0, bg: 'bg.muted', borderRadius: 'md' },
});

const Segment = chakra('label', {
  base: {
    position: 'relative',
    display: 'grid',
    placeItems: 'center',
    flex: '1 1 auto',
    minH: 'control',
    minW: 'control',
    px: '3',
    borderRadius: 'md',
    color: 'fg.muted',
    fontSize: 'sm',
    fontWeight: 'medium',
    lineHeight: 1.2,
    textAlign: 'center',
    '& input': coveringInputStyle,
    '&[data-chosen=true]': {
      bg: 'accent',
      color: 'accent.contrast',
      border: '1px solid transparent',
      px: 'calc({spacing.3} - 1px)',
    },
  },
});

interface SegmentedControlProps<Value> {
  /** Names the group for screen readers. */
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

export function SegmentedControl<Value extends string | number>(
  props: SegmentedControlProps<Value>,
): ReactNode {
  const { label, options, value, onChange } = props;
  const name = useId();
  return (
    <Group role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <Segment key={option.value} data-chosen={option.value === value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </Segment>
      ))}
    </Group>
  );
}
