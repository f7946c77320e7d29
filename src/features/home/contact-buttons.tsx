import { Mail, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClientDetails } from '@/core/domain/client/client';
import { useLanguage } from '@/hooks/use-language';
import { ButtonAnchor } from '@/ui/button-link';

interface ContactButtonsProps {
  client: Pick<ClientDetails, 'phone' | 'email'>;
}

export function ContactButtons({ client: { phone, email } }: ContactButtonsProps): ReactNode {
  const { t } = useLanguage();
  // "+49 (0)30" is dialled without the zero.
  const number = phone?.replace('(0)', '').replace(/[^\d+]/g, '');
  return (
    <>
      {number && (
        <ButtonAnchor href={`tel:${number}`} variant="quiet" icon={Phone}>
          {t('DUE_CALL')}
        </ButtonAnchor>
      )}
      {email && (
        <ButtonAnchor
          href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}
          variant="quiet"
          icon={Mail}
        >
          {t('DUE_WRITE')}
        </ButtonAnchor>
      )}
    </>
  );
}
