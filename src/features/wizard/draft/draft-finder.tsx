import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { ErrorState } from '@/ui/error-state';
import { Spinner } from '@/ui/spinner';
import { useAddress, useChangeAddress } from './address';
import { findDraftId } from './find-draft';
import { MissingFormula } from './missing-formula';
import { useAttempt } from './use-attempt';

/** These act once, so they leave the address: a reload must not act on them again. */
const USED_UP = {
  uuid: undefined,
  newSkinCareProgram: undefined,
  client: undefined,
  repeat: undefined,
  after: undefined,
};

/** Turns an address that names no draft into one that does. */
export function DraftFinder(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const { id, uuid, newSkinCareProgram, client, repeat, after } = useAddress();
  // A catalogue that arrives meanwhile must not start a second draft.
  const [catalogue] = useState(useCatalogue());
  const changeAddress = useChangeAddress();
  const search = useAttempt(
    useCallback(
      () => findDraftId(store, catalogue, { id, uuid, newSkinCareProgram, client, repeat, after }),
      [store, catalogue, id, uuid, newSkinCareProgram, client, repeat, after],
    ),
  );
  const draft = search.status === 'done' ? search.value : undefined;

  useEffect(() => {
    if (!draft) return;
    changeAddress({ draft, ...USED_UP }, { replace: true });
  }, [changeAddress, draft]);

  if (search.status === 'failed') {
    return <ErrorState message={t('WIZARD_OPEN_FAILED')} onRetry={search.retry} />;
  }
  if (search.status === 'pending' || draft) return <Spinner />;
  return <MissingFormula onArrival={search.retry} />;
}
