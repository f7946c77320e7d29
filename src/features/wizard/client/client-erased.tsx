import { UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';

export function ClientErased(): ReactNode {
  const { t } = useLanguage();
  const wayOut = (
    <ButtonLink to="/user/my-mixtures" replace variant="primary">
      {t('WIZARD_TO_FORMULAS')}
    </ButtonLink>
  );
  return (
    <Page title={t('WIZARD_STAGE_FORMULA_TITLE')}>
      <div role="alert">
        <EmptyState
          icon={UserRoundX}
          title={t('WIZARD_CLIENT_ERASED')}
          description={t('WIZARD_CLIENT_ERASED_HINT')}
          action={wayOut}
        />
      </div>
    </Page>
  );
}
