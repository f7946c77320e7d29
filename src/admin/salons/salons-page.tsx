import { Flex, chakra } from '@chakra-ui/react';
import { Plus, UserMinus, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { getSalons, leaveSalon, type Member, type Salon } from '@/core/contract/salons';
import { memberLabel } from '@/entities/account/member-label';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { IconButton } from '@/ui/icon-button';
import { Page } from '@/ui/page';
import { Confirmation } from '../kit/confirmation';
import { PagedList } from '../kit/paged-list';
import { useRead, useWrite } from '../kit/use-endpoint';
import { useListState } from '../kit/use-list-state';
import { JoinDialog } from './join-dialog';
import { WaitingJoins } from './waiting-joins';

type Task = { type: 'join'; salon?: Salon } | { type: 'leave'; member: Member };

function Members({
  salon,
  onTakeOut,
}: {
  salon: Salon;
  onTakeOut: (member: Member) => void;
}): ReactNode {
  const { t } = useLanguage();
  return (
    <Flex as="ul" wrap="wrap" align="center" columnGap="5">
      {salon.members.map((member) => (
        <Flex as="li" key={member.id} align="center" gap="1" minW={0} overflowWrap="anywhere">
          {memberLabel(member)}
          <IconButton
            icon={UserMinus}
            label={t('SALON_TAKE_OUT_NAMED', { name: member.email })}
            onClick={() => onTakeOut(member)}
          />
        </Flex>
      ))}
      {salon.otherMembers > 0 && (
        <chakra.li color="fg.muted">{t('SALON_OTHERS', { count: salon.otherMembers })}</chakra.li>
      )}
    </Flex>
  );
}

export function SalonsPage(): ReactNode {
  const { t } = useLanguage();
  const list = useListState();
  const query = useRead(getSalons, {
    query: { ...list.query, size: 'several' },
    keepPrevious: true,
  });
  const leave = useWrite(leaveSalon);
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);

  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setTask({ type: 'join' })}>
      {t('SALON_NEW')}
    </Button>
  );
  const members = (salon: Salon): ReactNode => (
    <Members salon={salon} onTakeOut={(member) => setTask({ type: 'leave', member })} />
  );
  const actions = (salon: Salon): ReactNode =>
    salon.otherMembers === 0 && (
      <Button icon={UserPlus} whiteSpace="nowrap" onClick={() => setTask({ type: 'join', salon })}>
        {t('SALON_ADD')}
      </Button>
    );

  return (
    <Page title={t('SALONS')} lead={t('SALONS_LEAD')} actions={add}>
      <WaitingJoins />
      <PagedList
        list={list}
        query={query}
        rows={({ salons }) => salons}
        rowKey={({ id }) => id}
        label={t('SALONS')}
        searchLabel={t('SALON_SEARCH')}
        empty={{ title: t('SALONS_EMPTY'), description: t('SALONS_EMPTY_HINT') }}
        columns={[{ header: t('SALON_MEMBERS'), cell: members }]}
        actions={actions}
      />
      {task?.type === 'join' && <JoinDialog salon={task.salon} onClose={close} />}
      {task?.type === 'leave' && (
        <Confirmation
          danger
          title={t('SALON_TAKE_OUT_TITLE')}
          confirmLabel={t('SALON_TAKE_OUT')}
          action={() => leave.mutateAsync({ body: { accountId: task.member.id } })}
          onClose={close}
        >
          <p>{t('SALON_TAKE_OUT_TEXT', { name: memberLabel(task.member) })}</p>
        </Confirmation>
      )}
    </Page>
  );
}
