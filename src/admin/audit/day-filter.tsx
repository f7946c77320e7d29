import type { ReactNode } from 'react';
import { TextField } from '@/ui/text-field';
import { useDebouncedInput } from '../kit/use-debounced-input';

interface DayFilterProps {
  label: string;
  value: string;

  onChange: (day: string) => void;
}

/** Reports a day once the typing pauses: on its way to 2026, a year is 0002 and 0020. */
export function DayFilter({ value, onChange, ...field }: DayFilterProps): ReactNode {
  const [typed, setTyped] = useDebouncedInput({ value, onChange });
  return (
    <TextField
      {...field}
      type="date"
      max="9998-12-31"
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}
