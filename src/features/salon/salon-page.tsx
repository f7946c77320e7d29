import type { ReactNode } from 'react';
import { FirstDownload } from '@/entities/account/first-download';
import { useProfile } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Page } from '@/ui/page';
import { LetterheadCard } from './letterhead-card';
import { SalonLinks } from './salon-links';

export function SalonPage(): ReactNode {
  const { t } = useLanguage();
  const user = useProfile();
  return (
    <Page title={t('MY_SALON')} lead={t('MY_SALON_LEAD')}>
      <SalonLinks />
      {user ? <LetterheadCard user={user} /> : <FirstDownload />}
    </Page>
  );
}
