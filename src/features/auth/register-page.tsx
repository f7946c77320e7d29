import { MailCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { getOpenRegions } from '@/core/contract/registration';
import { faultOfError } from '@/device/api/errors';
import { publicApi } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { EmptyState } from '@/ui/empty-state';
import { ErrorState } from '@/ui/error-state';
import { Spinner } from '@/ui/spinner';
import { AuthPage } from './auth-page';
import { BackToLogin } from './back-to-login';
import { RegistrationForm } from './registration-form';
import { useRequest } from './use-request';

function Registration(): ReactNode {
  const { t, describeFault } = useLanguage();
  const regions = useRequest(() => publicApi.call(getOpenRegions));
  const [email, setEmail] = useState<string>();

  if (email) {
    const description = t('REGISTER_SENT', { email });
    return (
      <output>
        <EmptyState icon={MailCheck} title={t('CHECK_INBOX')} description={description} />
      </output>
    );
  }
  if (regions.status === 'loading') return <Spinner />;
  if (regions.status === 'failed') {
    const message = describeFault(faultOfError(regions.error));
    return <ErrorState message={message} onRetry={regions.retry} />;
  }
  if (regions.value.length === 0) return <EmptyState title={t('REGISTER_CLOSED')} />;
  return <RegistrationForm regions={regions.value} onRegistered={setEmail} />;
}

export function RegisterPage(): ReactNode {
  const { t } = useLanguage();
  return (
    <AuthPage
      title={t('REGISTER_TITLE')}
      lead={t('REGISTER_LEAD')}
      width="prose"
      footer={<BackToLogin />}
    >
      <Registration />
    </AuthPage>
  );
}
