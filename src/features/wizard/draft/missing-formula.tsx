import { FileQuestion } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { recordsSync } from '@/hooks/syncing';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { useAddress } from './address';
import { isFormulaHere } from './find-draft';

/** A link may be quicker than the sync that brings its formula, so this waits for the formula. */
export function MissingFormula({ onArrival }: { onArrival: () => void }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const address = useAddress();
  const hasArrived = useLiveQuery(() => isFormulaHere(store, address), [store, address]);

  useEffect(() => {
    if (hasArrived) onArrival();
  }, [hasArrived, onArrival]);

  const actions = (
    <>
      <Button onClick={() => void recordsSync.request()}>{t('ACTION_RETRY')}</Button>{' '}
      <ButtonLink to="/user/my-mixtures" variant="primary">
        {t('WIZARD_TO_FORMULAS')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('WIZARD_STAGE_FORMULA_TITLE')}>
      <EmptyState
        icon={FileQuestion}
        title={t('WIZARD_NOT_FOUND')}
        description={t('WIZARD_NOT_FOUND_HINT')}
        action={actions}
      />
    </Page>
  );
}
