import { useCallback, type ReactNode } from 'react';
import { getMySalon } from '@/core/contract/my-salon';
import { FirstDownload } from '@/entities/account/first-download';
import { useAccount, useProfile } from '@/hooks/account';
import { syncNow } from '@/hooks/syncing';
import { useFetched } from '@/hooks/use-fetched';
import { useLanguage } from '@/hooks/use-language';
import { Page } from '@/ui/page';
import { WhenFetched } from '@/ui/when-fetched';
import type { Act } from './act';
import { ColleaguesCard } from './colleagues-card';
import { LetterheadCard } from './letterhead-card';
import { History, News } from './notices';
import { RequestsCard } from './requests-card';
import { SalonLinks } from './salon-links';
import { SharingCard } from './sharing-card';

export function SalonPage(): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const user = useProfile();
  const fetched = useFetched(
    useCallback(async () => {
      const salon = await api.call(getMySalon);
      // The user may be in another salon by now, or its owner.
      void syncNow();
      return salon;
    }, [api]),
  );
  const act: Act = (change) => change.finally(fetched.refetch);
  return (
    <Page title={t('MY_SALON')} lead={t('MY_SALON_LEAD')}>
      <SalonLinks />
      {user ? (
        <>
          <WhenFetched fetched={fetched}>
            {(salon) => (
              <>
                <News notices={salon.notices} act={act} />
                <RequestsCard salon={salon} user={user} act={act} />
                <ColleaguesCard members={salon.members} user={user} act={act} />
                <SharingCard isOn={salon.sharesStatistics} user={user} act={act} />
              </>
            )}
          </WhenFetched>
          <LetterheadCard user={user} />
          <History notices={fetched.value?.notices ?? []} />
        </>
      ) : (
        <FirstDownload />
      )}
    </Page>
  );
}
