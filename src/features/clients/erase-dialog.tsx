import { chakra } from '@chakra-ui/react';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { giveBatchTo } from '@/device/db/batches';
import type { SavedClient } from '@/device/db/clients';
import { eraseClient } from '@/device/db/erasure';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Checkbox } from '@/ui/checkbox';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { notify } from '@/ui/notify';
import type { ClientRecords } from './use-records';

interface EraseDialogProps {
  client: SavedClient;
  records: ClientRecords;
  onClose: () => void;
}

export function EraseDialog({ client, records, onClose }: EraseDialogProps): ReactNode {
  const { t, format } = useLanguage();
  const { store } = useAccount();
  const navigate = useNavigate();
  const [busy, setBusy] = useState(false);
  const [takesUnclaimed, setTakesUnclaimed] = useState(true);
  const { unclaimedBatches } = records;
  const counts = [
    ['CLIENT_ERASE_FORMULAS', records.formulas.length],
    ['CLIENT_ERASE_BATCHES', records.batches.length],
    ['PHOTOS_TO_ERASE', records.photos.length],
    ['FOLLOW_UPS_TO_ERASE', records.visits.length],
    ['REACTIONS_TO_ERASE', records.reactions.length],
    ['PATCH_TESTS_TO_ERASE', records.patchTests.length],
    ['CLIENT_ERASE_DRAFTS', records.draftCount],
  ] as const;

  async function erase(): Promise<void> {
    setBusy(true);
    try {
      await store.write(async () => {
        for (const { uuid } of takesUnclaimed ? unclaimedBatches : []) {
          await giveBatchTo(store, { uuid, clientUuid: client.uuid, now: now() });
        }
        await eraseClient(store, client.uuid, now());
      });
      notify({ type: 'SUCCESS', message: t('CLIENT_ERASE_DONE') });
      void navigate({ to: '/clients', replace: true });
    } catch {
      notify({ type: 'ERROR', message: t('STORAGE_WRITE_FAILED') });
      setBusy(false);
    }
  }

  return (
    <ConfirmDialog
      danger
      busy={busy}
      title={t('CLIENT_ERASE_QUESTION', { name: client.name })}
      confirmLabel={t('CLIENT_ERASE_CONFIRM')}
      onConfirm={() => void erase()}
      onClose={onClose}
    >
      <div>
        <chakra.p fontWeight="medium">{t('CLIENT_ERASE_LEAD')}</chakra.p>
        <chakra.ul mt="1" ps="5" listStyleType="disc">
          <li>{t('CLIENT_ERASE_DETAILS')}</li>
          {counts.map(([key, count]) => count > 0 && <li key={key}>{t(key, { count })}</li>)}
          <li>{t('CLIENT_ERASE_ELSEWHERE')}</li>
        </chakra.ul>
      </div>
      {unclaimedBatches.length > 0 && (
        <Checkbox
          label={t('CLIENT_ERASE_UNCLAIMED', { count: unclaimedBatches.length })}
          hint={format.list(unclaimedBatches.map(({ number }) => number))}
          checked={takesUnclaimed}
          onChange={({ target }) => setTakesUnclaimed(target.checked)}
        />
      )}
      <p>{t('CLIENT_ERASE_WHEN')}</p>
      <chakra.p fontSize="sm" color="fg.muted">
        {t('CLIENT_ERASE_BEYOND')}
      </chakra.p>
    </ConfirmDialog>
  );
}
