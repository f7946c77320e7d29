import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { SearchBox } from '@/ui/search-box';
import { useDebounced } from '@/ui/use-debounced';

interface DebouncedSearchProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** In milliseconds. */
  delay?: number;
}

/** A search box that reports its text once the typing pauses. */
export function DebouncedSearch(props: DebouncedSearchProps): ReactNode {
  const { label, value, onChange, delay } = props;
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

  return <SearchBox label={label} value={typed} onChange={setTyped} flex="0 1 22rem" />;
}
