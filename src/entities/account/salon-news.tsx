import type { ReactNode } from 'react';
import { useProfile } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { ButtonLink } from '@/ui/button-link';

export function SalonNews(): ReactNode {
  const { t } = useLanguage();
  const salon = useProfile()?.salon;
  if (!salon?.awaitsAnswer && !salon?.hasNews) return null;
  return (
    <Alert tone="warning" action={<ButtonLink to="/user/my-salon">{t('MY_SALON')}</ButtonLink>}>
      {t(salon.awaitsAnswer ? 'SALON_AWAITS_YOU' : 'SALON_HAS_NEWS')}
    </Alert>
  );
}
