import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { HandOverButton } from './hand-over-button';
import { useConsents } from './use-consents';

/** Says so if the salon lacks the client's consent to keep health data. */
export function ConsentNotice({ clientUuid }: { clientUuid: string }): ReactNode {
  const { t } = useLanguage();
  const choice = useConsents(clientUuid)?.choices.healthData;
  if (choice === undefined || choice === 'given') return null;
  return choice === 'unasked' ? (
    <Alert title={t('CONSENT_WAITING')} action={<HandOverButton clientUuid={clientUuid} />}>
      {t('CONSENT_WAITING_HINT')}
    </Alert>
  ) : (
    <Alert tone="warning" title={t('CONSENT_NO_HEALTH_DATA')}>
      {t('CONSENT_NO_HEALTH_DATA_HINT')}
    </Alert>
  );
}
