import { useMatches } from '@tanstack/react-router';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { EmptyState } from '@/ui/empty-state';
import { ErrorState } from '@/ui/error-state';
import { Page } from '@/ui/page';

export function NotFoundPage(): ReactNode {
  const { t } = useLanguage();
  const home = <ButtonLink to="/">{t('MENU_HOME')}</ButtonLink>;
  return (
    <Page title={t('PAGE_NOT_FOUND')} width="prose">
      <EmptyState icon={Compass} title={t('PAGE_NOT_FOUND_HINT')} action={home} />
    </Page>
  );
}

/** The back office's code is not kept on the device, so offline it fails before it can say so. */
export function RouteErrorPage(): ReactNode {
  const { t } = useLanguage();
  const isBackOffice = useMatches().some(({ staticData }) => staticData.roles);
  const message = t(isBackOffice ? 'BACK_OFFICE_NOT_LOADED' : 'PAGE_FAILED');
  return <ErrorState message={message} onRetry={() => location.reload()} />;
}
