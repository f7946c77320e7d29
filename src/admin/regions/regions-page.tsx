import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { getRegions, type Region } from '@/core/contract/regions';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { IconButton } from '@/ui/icon-button';
import { Page } from '@/ui/page';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { DeleteRegionDialog } from './delete-region-dialog';
import { RegionDialog } from './region-dialog';
import { RegionTable } from './region-table';

type Task = { type: 'edit'; region?: Region } | { type: 'delete'; region: Region };

export function RegionsPage(): ReactNode {
  const { t } = useLanguage();
  const query = useRead(getRegions);
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);

  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setTask({ type: 'edit' })}>
      {t('REGION_ADD')}
    </Button>
  );
  const actions = (region: Region): ReactNode => (
    <>
      <IconButton
        icon={Pencil}
        label={t('ADMIN_EDIT_NAMED', { name: region.name })}
        onClick={() => setTask({ type: 'edit', region })}
      />
      <IconButton
        icon={Trash2}
        label={t('PEOPLE_DELETE_NAMED', { name: region.name })}
        onClick={() => setTask({ type: 'delete', region })}
      />
    </>
  );

  return (
    <Page title={t('REGIONS')} lead={t('REGIONS_LEAD')} actions={add}>
      <Loaded query={query}>
        {(regions) =>
          regions.length === 0 ? (
            <EmptyState title={t('REGIONS_EMPTY')} description={t('REGIONS_EMPTY_HINT')} />
          ) : (
            <RegionTable regions={regions} actions={actions} />
          )
        }
      </Loaded>
      {task?.type === 'edit' && <RegionDialog region={task.region} onClose={close} />}
      {task?.type === 'delete' && <DeleteRegionDialog region={task.region} onClose={close} />}
    </Page>
  );
}
