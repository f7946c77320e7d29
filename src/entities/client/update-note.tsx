import type { ReactNode } from 'react';
import type { AccountStore } from '@/device/db/account-store';
import { listBatchesOf } from '@/device/db/batches';
import { findClient } from '@/device/db/clients';
import { listFormulasOf, type SavedFormula } from '@/device/db/formulas';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';

async function cardNeedsUpdate(store: AccountStore, clientUuid: string | null): Promise<boolean> {
  if (clientUuid === null) return false;
  const [client, formulas, batches] = await Promise.all([
    findClient(store, clientUuid),
    listFormulasOf(store, clientUuid),
    listBatchesOf(store, clientUuid),
  ]);
  return [client, ...formulas, ...batches].some((record) => record?.needsUpdate);
}

interface UpdateNoteProps {
  clientUuid: string | null;
  /** The one on screen, which may have no client. */
  formula?: SavedFormula;
}

/** What a later release has written may be a caution, so this one must not pass over it in silence. */
export function UpdateNote({ clientUuid, formula }: UpdateNoteProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const isInCard = useLiveQuery(() => cardNeedsUpdate(store, clientUuid), [store, clientUuid]);
  if (!isInCard && !formula?.needsUpdate) return null;
  return (
    <Alert tone="warning" title={t('CLIENT_UPDATE_APP')}>
      {t(isInCard ? 'CLIENT_NEEDS_UPDATE' : 'FORMULA_NEEDS_UPDATE')}
    </Alert>
  );
}
