import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { deletePhoto, type SavedPhoto } from '@/device/db/photos';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Dialog } from '@/ui/dialog';
import { useStorageWrite } from '@/ui/use-storage-write';
import { Frame, Picture } from './picture';

export function PhotoDialog({
  photo,
  onClose,
}: {
  photo: SavedPhoto;
  onClose: () => void;
}): ReactNode {
  const { t, format, describeFault } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [isAsking, setAsking] = useState(false);
  const remove = (): void => {
    setAsking(false);
    write(deletePhoto(store, photo.uuid, now()));
  };
  const footer = (
    <Button icon={Trash2} color="danger" onClick={() => setAsking(true)}>
      {t('ACTION_DELETE')}
    </Button>
  );
  return (
    <Dialog
      title={t('PHOTO_OF', { time: format.dateTime(photo.createdDate) })}
      width="page"
      footer={footer}
      onClose={onClose}
    >
      {photo.refusal && <Alert tone="danger">{describeFault(photo.refusal)}</Alert>}
      <Frame h="65dvh">
        <Picture photo={photo} />
      </Frame>
      {isAsking && (
        <ConfirmDialog
          danger
          title={t('PHOTO_DELETE_QUESTION')}
          confirmLabel={t('ACTION_DELETE')}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{t('PHOTO_DELETE_HINT')}</p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
