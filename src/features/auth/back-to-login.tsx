import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';

export function BackToLogin(): ReactNode {
  const { t } = useLanguage();
  return (
    <ButtonLink to="/auth" variant="quiet" icon={ArrowLeft} alignSelf="center">
      {t('LOGIN_BACK')}
    </ButtonLink>
  );
}
