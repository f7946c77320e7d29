import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { removeColleague, setOwner, type Colleague } from '@/core/contract/my-salon';
import type { User } from '@/core/contract/user';
import { CONSULTANTS, hasAnyRole } from '@/core/domain/roles';
import { AccountCard } from '@/entities/account/account-card';
import { DeviceList } from '@/entities/account/device-list';
import { ListRow } from '@/entities/account/list-row';
import { memberLabel } from '@/entities/account/member-label';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Confirmation } from '@/ui/confirmation';
import { Dialog } from '@/ui/dialog';
import type { Act } from './act';
import { InviteDialog } from './invite-dialog';

type Action = 'DEVICES' | 'APPOINT' | 'DEMOTE' | 'REMOVE' | 'LEAVE';

interface Task {
  action: Action;
  member: Colleague;
}

function TaskDialog({
  action,
  member,
  members,
  act,
  onClose,
}: Task & { members: Colleague[]; act: Act; onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const { id: accountId } = member;
  const name = memberLabel(member);
  const label = t(`COLLEAGUE_${action}`);
  if (action === 'DEVICES') {
    return (
      <Dialog width="prose" title={label} onClose={onClose}>
        <p>{name}</p>
        <DeviceList accountId={accountId} />
      </Dialog>
    );
  }
  const isExit = action === 'REMOVE' || action === 'LEAVE';
  const isOnlyOwner = members.every(({ id, isOwner }) => isOwner === (id === accountId));
  const send = (): Promise<true> =>
    isExit
      ? api.call(removeColleague, { body: { accountId } })
      : api.call(setOwner, { body: { accountId, isOwner: action === 'APPOINT' } });
  return (
    <Confirmation
      danger={isExit}
      title={label}
      confirmLabel={label}
      action={() => act(send())}
      onClose={onClose}
    >
      <p>{t(`COLLEAGUE_${action}_TEXT`, { name })}</p>
      {action === 'LEAVE' && isOnlyOwner && (
        <Alert tone="warning">{t('COLLEAGUE_LEAVE_ONLY_OWNER')}</Alert>
      )}
    </Confirmation>
  );
}

interface ColleaguesCardProps {
  members: Colleague[];
  user: User;
  act: Act;
}

export function ColleaguesCard({ members, user, act }: ColleaguesCardProps): ReactNode {
  const { t } = useLanguage();
  const { roles } = useAccount();
  const [task, setTask] = useState<Task | 'invite'>();
  const close = (): void => setTask(undefined);
  const isOwner = user.salon?.isOwner;

  function actionsFor(member: Colleague): Action[] {
    if (member.id === user.id) return members.length > 1 ? ['LEAVE'] : [];
    return isOwner ? ['DEVICES', member.isOwner ? 'DEMOTE' : 'APPOINT', 'REMOVE'] : [];
  }

  function row(member: Colleague): ReactNode {
    const badges = (
      <>
        {member.isOwner && <Badge tone="accent">{t('COLLEAGUE_OWNER')}</Badge>}
        {member.status === 'invited' && <Badge>{t('COLLEAGUE_INVITED')}</Badge>}
        {member.status === 'disabled' && <Badge>{t('COLLEAGUE_DISABLED')}</Badge>}
        {member.hasOutdatedDevice && <Badge tone="warning">{t('DEVICE_OUTDATED')}</Badge>}
      </>
    );
    const actions = actionsFor(member).map((action) => (
      <Button key={action} onClick={() => setTask({ action, member })}>
        {t(`COLLEAGUE_${action}`)}
      </Button>
    ));
    return (
      <ListRow key={member.id} title={memberLabel(member)} badges={badges} actions={actions} />
    );
  }

  const invite = isOwner && hasAnyRole(roles, CONSULTANTS) && (
    <Button icon={UserPlus} onClick={() => setTask('invite')}>
      {t('COLLEAGUE_INVITE')}
    </Button>
  );
  return (
    <AccountCard title={t('COLLEAGUES')} lead={t('COLLEAGUES_LEAD')} actions={invite}>
      <ul>{members.map(row)}</ul>
      {task === 'invite' ? (
        <InviteDialog act={act} onClose={close} />
      ) : (
        task && <TaskDialog {...task} members={members} act={act} onClose={close} />
      )}
    </AccountCard>
  );
}
