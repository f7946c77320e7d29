import type { ReactNode } from 'react';
import type { Region } from '@/core/contract/regions';
import { useLanguage } from '@/hooks/use-language';

export function RegionOptions({ regions }: { regions: Region[] }): ReactNode {
  const { format } = useLanguage();
  return regions
    .toSorted((one, other) => format.compare(one.name, other.name))
    .map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));
}
