import { useState, type ReactNode } from 'react';
import { getJoinRequests, withdrawJoinRequest, type ShownRequest } from '@/core/contract/salons';
import { ListRow } from '@/entities/account/list-row';
import { memberLabel } from '@/entities/account/member-label';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Confirmation } from '../kit/confirmation';
import { Section } from '../kit/section';
import { useRead, useWrite } from '../kit/use-endpoint';

export function WaitingJoins(): ReactNode {
  const { t, format } = useLanguage();
  const { data: requests = [] } = useRead(getJoinRequests);
  const withdraw = useWrite(withdrawJoinRequest);
  const [chosen, setChosen] = useState<ShownRequest>();
  if (requests.length === 0) return null;
  return (
    <Section title={t('JOIN_REQUESTS')} hint={t('SALONS_WAITING_HINT')}>
      <ul>
        {requests.map((request) => (
          <ListRow
            key={request.id}
            title={request.email}
            actions={<Button onClick={() => setChosen(request)}>{t('JOIN_WITHDRAW')}</Button>}
          >
            <p>{t('JOIN_OFFER', { names: format.list(request.members.map(memberLabel)) })}</p>
            {request.awaitsJoiner && <p>{t('JOIN_AWAITS_JOINER', { email: request.email })}</p>}
            {request.awaitsOwner && <p>{t('JOIN_AWAITS_OWNER')}</p>}
          </ListRow>
        ))}
      </ul>
      {chosen && (
        <Confirmation
          title={t('JOIN_WITHDRAW')}
          confirmLabel={t('JOIN_WITHDRAW')}
          action={() => withdraw.mutateAsync({ query: { id: chosen.id } })}
          onClose={() => setChosen(undefined)}
        >
          <p>{chosen.email}</p>
        </Confirmation>
      )}
    </Section>
  );
}
