import type { ReactNode } from 'react';
import { deleteRegion, type Region } from '@/core/contract/regions';
import { useLanguage } from '@/hooks/use-language';
import { Confirmation } from '../kit/confirmation';
import { useWrite } from '../kit/use-endpoint';

interface DeleteRegionDialogProps {
  region: Region;
  onClose: () => void;
}

export function DeleteRegionDialog({ region, onClose }: DeleteRegionDialogProps): ReactNode {
  const { id, name } = region;
  const { t } = useLanguage();
  const remove = useWrite(deleteRegion);
  return (
    <Confirmation
      danger
      title={t('REGION_DELETE_TITLE')}
      confirmLabel={t('ACTION_DELETE')}
      action={() => remove.mutateAsync({ query: { id } })}
      doneMessage={t('PEOPLE_DELETED', { name })}
      onClose={onClose}
    >
      <p>{t('REGION_DELETE_TEXT', { name })}</p>
    </Confirmation>
  );
}
