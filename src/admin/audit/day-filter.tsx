import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { TextField } from '@/ui/text-field';
import { useDebounced } from '@/ui/use-debounced';

interface DayFilterProps {
  label: string;
  value: string;
 
  onChange: (day: string) => void;
}

/** Reports a day once the typing pauses: on its way to 2026, a year is 0002 and 0020. */
export function DayFilter({ value, onChange, ...field }: DayFilterProps): ReactNode {
  const [typed, setTyped] = useState(value);
  const settled = useDebounced(typed);

  const [seen, setSeen] = useState(value);
  if (value !== seen) {
    setSeen(value);
    if (value !== settled) setTyped(value);
  }

  const report = useEffectEvent((day: string) => {
    if (day !== value) onChange(day);
  });
  useEffect(() => report(settled), [settled]);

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
