import { Flex } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Region, RegionUsage } from '@/core/contract/regions';
import { toLocaleKey } from '@/core/domain/locale';
import { createMatcher } from '@/core/domain/search';
import { useLanguage } from '@/hooks/use-language';
import { EmptyState } from '@/ui/empty-state';
import { SearchBox } from '@/ui/search-box';
import { DataTable, type Column } from '../kit/data-table';
import { LocaleLabel } from '../kit/locale-label';
import { StatusBadge } from '../kit/status-badge';

type Row = Region & { usage: RegionUsage };

interface RegionTableProps {
  regions: Row[];
  actions: (region: Region) => ReactNode;
}

export function RegionTable({ regions, actions }: RegionTableProps): ReactNode {
  const { t, format } = useLanguage();
  const [search, setSearch] = useState('');
  const matches = createMatcher(search);
  const rows = regions
    .filter(({ name }) => matches(name))
    .toSorted((one, other) => format.compare(one.name, other.name));

  const columns: Column<Row>[] = [
    { header: t('FIELD_REGION'), cell: ({ name }) => name },
    {
      header: t('REGION_LOCALE'),
      cell: ({ defaultLocale }) => <LocaleLabel locale={toLocaleKey(defaultLocale)} />,
    },
    { header: t('PEOPLE_USERS'), cell: ({ usage }) => format.number(usage.users) },
    { header: t('PEOPLE_LOCAL_ADMINS'), cell: ({ usage }) => format.number(usage.localAdmins) },
    { header: t('CANDIDATES'), cell: ({ usage }) => format.number(usage.candidates) },
    { header: t('ADMIN_STATUS'), cell: ({ enabled }) => <StatusBadge enabled={enabled} /> },
  ];

  return (
    <Flex direction="column" gap="4">
      <SearchBox label={t('REGIONS_SEARCH')} value={search} onChange={setSearch} maxW="22rem" />
      {rows.length === 0 ? (
        <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} />
      ) : (
        <DataTable
          label={t('REGIONS')}
          rows={rows}
          rowKey={({ id }) => id}
          columns={columns}
          actions={actions}
        />
      )}
    </Flex>
  );
}
