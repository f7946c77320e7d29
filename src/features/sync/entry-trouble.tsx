import { useState, type ReactNode } from 'react';
import type { MessageKey } from '@/core/i18n/keys';
import { clientType } from '@/core/records/client';
import { isStuck } from '@/device/db/outbox';
import type { RecordEntry, SyncProblem } from '@/device/db/rows';
import { discardEntry, retryRefused } from '@/device/db/unsent-records';
import { useAccount } from '@/hooks/account';
import { PROBLEM_TEXTS } from '@/hooks/problem-texts';
import { recordsSync } from '@/hooks/syncing';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { useStorageWrite } from '@/ui/use-storage-write';
import { useExport } from './use-export';

const STUCK_TITLES: Partial<Record<SyncProblem, MessageKey>> = {
  serverFault: 'ENTRY_STUCK_SERVER',
  noNetwork: 'ENTRY_STUCK_NETWORK',
};

/** Why an entry was refused, or is stuck. */
export function TroubleAlert({ entry }: { entry: RecordEntry }): ReactNode {
  const { refusal, failures } = entry;
  const { store } = useAccount();
  const { t, describeFault } = useLanguage();
  if (refusal) {
    return (
      <Alert tone="danger" title={t('ENTRY_REFUSED')}>
        {describeFault(refusal)}
      </Alert>
    );
  }
  if (!failures) return null;
  const title = STUCK_TITLES[failures.problem] ?? PROBLEM_TEXTS[failures.problem].title;
  return (
    <Alert tone="warning" title={t(title)}>
      {t(store.typeOf(entry).hasAttachment ? 'PHOTO_STUCK_HINT' : 'ENTRY_STUCK_HINT')}
    </Alert>
  );
}

/** Unlike a refused entry, a stuck one may have reached the server. */
function discardHintFor(entry: RecordEntry): MessageKey {
  if (!isStuck(entry)) return 'ENTRY_DISCARD_HINT';
  const isErasure = entry.type === clientType.type && entry.action === 'delete';
  return isErasure ? 'ENTRY_DISCARD_ERASURE' : 'ENTRY_DISCARD_STUCK';
}

export function TroubleActions({ entry }: { entry: RecordEntry }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const exporting = useExport();
  const hasPicture = entry.action === 'save' && store.typeOf(entry).hasAttachment;
  const [isAsking, setAsking] = useState(false);
  const retry = (): void => write(retryRefused(store, entry.key).then(recordsSync.request));
  const discard = (): void => {
    setAsking(false);
    write(discardEntry(store, entry.key).then(recordsSync.request));
  };
  return (
    <>
      {isStuck(entry) && !hasPicture ? (
        <Button onClick={exporting.start}>{t('ENTRY_EXPORT')}</Button>
      ) : (
        <Button onClick={retry}>{t('ACTION_RETRY')}</Button>
      )}
      <Button onClick={() => setAsking(true)}>{t('DRAFT_DISCARD')}</Button>
      {exporting.dialog}
      {isAsking && (
        <ConfirmDialog
          danger
          title={t('ENTRY_DISCARD_QUESTION')}
          confirmLabel={t('DRAFT_DISCARD')}
          onConfirm={discard}
          onClose={() => setAsking(false)}
        >
          <p>{t(hasPicture ? 'PHOTO_DELETE_HINT' : discardHintFor(entry))}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
