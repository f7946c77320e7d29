import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { faultOfError, isRefusal } from '@/api/errors';
import { deleteRegion, type Region } from '@/contract/regions';
import { useLanguage } from '@/i18n/context';
import { Alert } from '@/ui/alert';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { notify } from '@/ui/notify';
import { useWrite } from '../kit/use-endpoint';

interface DeleteRegionDialogProps {
  region: Region;
  onClose: () => void;
}

/** A refusal lists everything that still uses the region. */
export function DeleteRegionDialog({ region, onClose }: DeleteRegionDialogProps): ReactNode {
  const { id, name } = region;
  const { t, describeFault } = useLanguage();
  const { mutate, isPending, error } = useWrite(deleteRegion);
  const faults = isRefusal(error) ? error.body.errorDataList : [faultOfError(error)];
  const onSuccess = (): void => {
    notify({ type: 'SUCCESS', message: t('PEOPLE_DELETED', { name }) });
    onClose();
  };

  return (
    <ConfirmDialog
      danger
      title={t('REGION_DELETE_TITLE')}
      confirmLabel={t('ACTION_DELETE')}
      busy={isPending}
      onConfirm={() => mutate({ query: { id } }, { onSuccess })}
      onClose={onClose}
    >
      <p>{t('REGION_DELETE_TEXT', { name })}</p>
      {error && (
        <Alert tone="danger">
          {faults.map((fault) => (
            <Box key={fault.translationKey} _notFirst={{ mt: '2' }}>
              {describeFault(fault)}
            </Box>
          ))}
        </Alert>
      )}
    </ConfirmDialog>
  );
}
