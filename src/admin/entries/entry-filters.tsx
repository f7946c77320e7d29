import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { SegmentedControl } from '@/ui/segmented-control';
import { Switch } from '@/ui/switch';
import type { ListState } from '../kit/use-list-state';
import { kindLabel, type EntryKind } from './kind-label';

interface EntryFiltersProps {
  list: ListState<'hide' | 'status'>;
  kinds: readonly EntryKind[];
}

export function EntryFilters({ list, kinds }: EntryFiltersProps): ReactNode {
  const { t } = useLanguage();
  const hidden = list.filters.hide.split(',');
  const show = (changed: EntryKind, isShown: boolean): void => {
    const hide = kinds.filter((kind) => (kind === changed ? !isShown : hidden.includes(kind)));
    list.setFilters({ hide: hide.join(',') });
  };
  return (
    <>
      <SegmentedControl
        label={t('ADMIN_STATUS')}
        value={list.filters.status}
        onChange={(status) => list.setFilters({ status })}
        options={[
          { value: 'all', label: t('ENTRY_ALL') },
          { value: 'enabled', label: t('ADMIN_ENABLED') },
          { value: 'disabled', label: t('ADMIN_DISABLED') },
        ]}
      />
      <Box as="fieldset" aria-label={t('ENTRY_SHOW')} display="flex" flexWrap="wrap" columnGap="5">
        {kinds.map((kind) => (
          <Switch
            key={kind}
            label={t(kindLabel(kind))}
            aria-label={t('ENTRY_SHOW_KIND', { kind: t(kindLabel(kind)) })}
            checked={!hidden.includes(kind)}
            onChange={(event) => show(kind, event.target.checked)}
          />
        ))}
      </Box>
    </>
  );
}
