import { useSearch } from '@tanstack/react-router';
import { MailCheck, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { confirmCandidate } from '@/core/contract/registration';
import { faultOfError, isRefusal } from '@/device/api/errors';
import { publicApi } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { EmptyState } from '@/ui/empty-state';
import { ErrorState } from '@/ui/error-state';
import { Spinner } from '@/ui/spinner';
import { AuthPage } from './auth-page';
import { BackToLogin } from './back-to-login';
import { useRequest } from './use-request';

function Confirmation({ id, token }: { id: string; token: string }): ReactNode {
  const { t, describeFault } = useLanguage();
  const request = useRequest(() => publicApi.call(confirmCandidate, { body: { id, token } }));

  if (request.status === 'loading') return <Spinner />;
  if (request.status === 'done') {
    return (
      <EmptyState icon={MailCheck} title={t('CONFIRM_DONE')} description={t('CONFIRM_DONE_NEXT')} />
    );
  }
  if (!isRefusal(request.error, 'INVALID')) {
    const message = describeFault(faultOfError(request.error));
    return <ErrorState message={message} onRetry={request.retry} />;
  }
  return (
    <EmptyState
      icon={MailX}
      title={t('CONFIRM_FAILED')}
      description={t('CONFIRM_FAILED_NEXT')}
      action={<ButtonLink to="/candidate/register">{t('REGISTER_ACTION')}</ButtonLink>}
    />
  );
}

export function ConfirmPage(): ReactNode {
  const { t } = useLanguage();
  const { id = '', token = '' } = useSearch({ from: '/candidate/confirm' });
  return (
    <AuthPage title={t('CONFIRM_TITLE')} footer={<BackToLogin />}>
      <div aria-live="polite">
        <Confirmation key={token} id={id} token={token} />
      </div>
    </AuthPage>
  );
}
