import type { ReactNode } from 'react';
import { SearchBox } from '@/ui/search-box';
import { useDebouncedInput } from './use-debounced-input';

type DebouncedSearchProps = Parameters<typeof useDebouncedInput>[0] & { label: string };

/** A search box that reports its text once the typing pauses. */
export function DebouncedSearch({ label, ...input }: DebouncedSearchProps): ReactNode {
  const [typed, setTyped] = useDebouncedInput(input);
  return <SearchBox label={label} value={typed} onChange={setTyped} flex="0 1 22rem" />;
}
