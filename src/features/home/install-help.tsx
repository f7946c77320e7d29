import type { ReactNode } from 'react';
import { installPrompt, isInstalled, isIos } from '@/hooks/install';
import { useObservable } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';

export function InstallHelp(): ReactNode {
  const { t } = useLanguage();
  const install = useObservable(installPrompt);
  if (!isSecureContext) return <Alert tone="warning">{t('OFFLINE_NEEDS_HTTPS')}</Alert>;
  if (isInstalled()) return null;
  if (isIos()) return <Alert title={t('INSTALL_TITLE')}>{t('INSTALL_ON_IOS')}</Alert>;
  const action = install && <Button onClick={install}>{t('INSTALL_NOW')}</Button>;
  return (
    <Alert title={t('INSTALL_TITLE')} action={action}>
      {t(install ? 'INSTALL_WHY' : 'INSTALL_FROM_MENU')}
    </Alert>
  );
}
