import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/i18n/context';
import { ButtonLink } from '@/ui/button-link';

export function BackToLogin(): ReactNode {
  const { t } = useLanguage();
  return (
    <ButtonLink to="/auth" variant="quiet" icon={ArrowLeft} alignSelf="center">
      {t('LOGIN_BACK')}
    </ButtonLink>
  );
}
