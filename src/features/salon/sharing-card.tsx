import { useState, type ReactNode } from 'react';
import { setSharing } from '@/core/contract/my-salon';
import type { User } from '@/core/contract/user';
import { AccountCard } from '@/entities/account/account-card';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Confirmation } from '@/ui/confirmation';
import type { Act } from './act';

export function SharingCard({
  isOn,
  user,
  act,
}: {
  isOn: boolean;
  user: User;
  act: Act;
}): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const [wanted, setWanted] = useState<boolean>();
  const labelFor = (turnsOn: boolean): string => t(turnsOn ? 'SHARING_START' : 'SHARING_STOP');
  return (
    <AccountCard
      title={t('SHARING_TITLE')}
      lead={t('SHARING_LEAD')}
      actions={
        user.salon?.isOwner && <Button onClick={() => setWanted(!isOn)}>{labelFor(!isOn)}</Button>
      }
    >
      <p>{t(isOn ? 'SHARING_IS_ON' : 'SHARING_IS_OFF')}</p>
      {wanted !== undefined && (
        <Confirmation
          title={labelFor(wanted)}
          confirmLabel={labelFor(wanted)}
          action={() => act(api.call(setSharing, { body: { sharesStatistics: wanted } }))}
          onClose={() => setWanted(undefined)}
        >
          <p>{t(wanted ? 'SHARING_START_MEANS' : 'SHARING_STOP_MEANS')}</p>
        </Confirmation>
      )}
    </AccountCard>
  );
}
