import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { patchTestType, reactionType } from '@/core/records/reaction';
import { deleteRecord } from '@/device/db/write-records';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { useStorageWrite } from '@/ui/use-storage-write';

const TYPES = { REACTION: reactionType, PATCH_TEST: patchTestType };

/** It goes with its record, so its dialog needs no closing. */
export function DeleteButton({
  kind,
  uuid,
}: {
  kind: keyof typeof TYPES;
  uuid: string;
}): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [busy, whileBusy] = useBusy();
  const [isAsking, setAsking] = useState(false);
  const remove = (): Promise<boolean> =>
    deleteRecord(store, TYPES[kind], { seen: { uuid }, now: now() });
  return (
    <>
      <Button variant="quiet" icon={Trash2} onClick={() => setAsking(true)}>
        {t('ACTION_DELETE')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger
          busy={busy}
          title={t(`${kind}_DELETE_QUESTION`)}
          confirmLabel={t('ACTION_DELETE')}
          onConfirm={() => write(whileBusy(remove))}
          onClose={() => setAsking(false)}
        >
          <p>{t(`${kind}_DELETE_HINT`)}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
