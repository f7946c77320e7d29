import type { UseQueryResult } from '@tanstack/react-query';
import { getOutline, type Outline } from '@/core/contract/entries';
import { useRead } from '../kit/use-endpoint';
import { useNaming } from '../kit/use-naming';

export type NameOf = (kind: 'products' | 'indicators', id: number) => string;

/** The first reading of a large brand's figures goes through all of its jars. */
export const PATIENTLY = { deadlineMs: 180_000 };

export function useEntryNames(): { outline: UseQueryResult<Outline>; nameOf: NameOf } {
  const outline = useRead(getOutline, { query: useNaming() });
  const nameOf: NameOf = (kind, id) =>
    outline.data?.[kind].find((entry) => entry.id === id)?.name ?? `#${id}`;
  return { outline, nameOf };
}
