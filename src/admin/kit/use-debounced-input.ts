import { useEffect, useEffectEvent, useState } from 'react';
import { useDebounced } from '@/ui/use-debounced';

interface DebouncedInput {
  value: string;
  onChange: (value: string) => void;
  /** In milliseconds. */
  delay?: number;
}

/** What a field shows while its value is reported only once the typing pauses. */
export function useDebouncedInput({
  value,
  onChange,
  delay,
}: DebouncedInput): [typed: string, setTyped: (typed: string) => void] {
  const [typed, setTyped] = useState(value);
  const settled = useDebounced(typed, delay);

  // A value that did not come from here, such as a link's, replaces what was typed.
  const [seen, setSeen] = useState(value);
  if (value !== seen) {
    setSeen(value);
    if (value !== settled) setTyped(value);
  }

  const report = useEffectEvent((text: string) => {
    if (text !== value) onChange(text);
  });
  useEffect(() => report(settled), [settled]);
  return [typed, setTyped];
}
