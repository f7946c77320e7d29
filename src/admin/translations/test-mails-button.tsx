import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { sendTestMails } from '@/core/contract/translations';
import type { LocaleKey } from '@/core/domain/locale';
import { faultOfError } from '@/device/api/errors';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { useWrite } from '../kit/use-endpoint';

export function TestMailsButton({ locale }: { locale: LocaleKey }): ReactNode {
  const { t, describeFault } = useLanguage();
  const { mutate, isPending, data, error } = useWrite(sendTestMails, { refetch: false });
  return (
    <>
      <Button
        icon={Mail}
        busy={isPending}
        alignSelf="flex-start"
        onClick={() => mutate({ query: { locale } })}
      >
        {t('TEST_MAILS_SEND')}
      </Button>
      {data && (
        <Alert tone="success">
          {t(data.hasMailServer ? 'TEST_MAILS_QUEUED' : 'TEST_MAILS_IN_FOLDER', {
            email: data.recipient,
          })}
        </Alert>
      )}
      {error && <Alert tone="danger">{describeFault(faultOfError(error))}</Alert>}
    </>
  );
}
