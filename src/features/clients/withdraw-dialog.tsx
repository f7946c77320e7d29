import type { ReactNode } from 'react';
import type { Purpose } from '@/core/domain/consent/consent';
import { PURPOSE_LABELS, withdrawalWording } from '@/core/i18n/consent-wording';
import type { SavedClient } from '@/device/db/clients';
import { withdrawConsent } from '@/device/db/consents';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { loadPrintLanguage } from '@/hooks/print-language';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { useStorageWrite } from '@/ui/use-storage-write';

const CONSEQUENCES = {
  healthData: 'CONSENT_WITHDRAW_HEALTH_DATA',
  photos: 'CONSENT_WITHDRAW_PHOTOS',
  statistics: 'CONSENT_WITHDRAW_STATISTICS',
} as const;

interface WithdrawDialogProps {
  client: SavedClient;
  purpose: Purpose;
  onWithdrawn: () => void;
  onClose: () => void;
}

export function WithdrawDialog({
  client,
  purpose,
  onWithdrawn,
  onClose,
}: WithdrawDialogProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [busy, whileBusy] = useBusy();

  async function withdraw(): Promise<void> {
    const translator = await loadPrintLanguage(client.language);
    await withdrawConsent(store, {
      clientUuid: client.uuid,
      purpose,
      language: translator.locale,
      wording: withdrawalWording(translator),
      now: now(),
    });
    onClose();
    onWithdrawn();
  }

  return (
    <ConfirmDialog
      title={t('CONSENT_WITHDRAW_QUESTION', { purpose: t(PURPOSE_LABELS[purpose]) })}
      confirmLabel={t('CONSENT_WITHDRAW')}
      danger={purpose === 'photos'}
      busy={busy}
      onConfirm={() => write(whileBusy(withdraw))}
      onClose={onClose}
    >
      <p>{t(CONSEQUENCES[purpose])}</p>
      <p>{t('CONSENT_WITHDRAW_AGAIN')}</p>
    </ConfirmDialog>
  );
}
