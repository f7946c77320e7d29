import type { ReactNode } from 'react';
import { goodsIn } from '@/core/domain/jar/batch';
import { giveBatchTo, type SavedBatch } from '@/device/db/batches';
import type { SavedClient } from '@/device/db/clients';
import { HandoverFlag } from '@/entities/formula/handover-flag';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { notify } from '@/ui/notify';
import { useStorageWrite } from '@/ui/use-storage-write';

interface GiveBatchDialogProps {
  batch: SavedBatch;
  client: SavedClient;
  onClose: () => void;
}

/** Makes a jar that was mixed without a client this client's. */
export function GiveBatchDialog({ batch, client, onClose }: GiveBatchDialogProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [busy, whileBusy] = useBusy();

  async function give(): Promise<void> {
    const gift = { uuid: batch.uuid, clientUuid: client.uuid, now: now() };
    if (!(await giveBatchTo(store, gift)))
      notify({ type: 'ERROR', message: t('MIXING_NOT_GIVEN') });
    onClose();
  }

  return (
    <ConfirmDialog
      busy={busy}
      title={t('MIXING_GIVE_QUESTION', { number: batch.number, name: client.name })}
      confirmLabel={t('MIXING_GIVE_CONFIRM')}
      onConfirm={() => write(whileBusy(give))}
      onClose={onClose}
    >
      <p>{t('MIXING_GIVE_HINT')}</p>
      <p>{t('MIXING_GIVE_UNCHECKED')}</p>
      <HandoverFlag goods={{ ...goodsIn(batch), clientUuid: client.uuid }} />
    </ConfirmDialog>
  );
}
