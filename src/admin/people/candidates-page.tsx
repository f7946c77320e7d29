import { useState, type ReactNode } from 'react';
import { getInvitationDelivery } from '@/core/contract/invitations';
import { getMyRegions } from '@/core/contract/regions';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Page } from '@/ui/page';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { AdmitDialog, DeleteCandidateDialog } from './candidate-dialogs';
import { CandidateList, type CandidateTask } from './candidate-list';
import { InvitationDialog, type Invitation } from './invitation-dialog';

export function CandidatesPage(): ReactNode {
  const { t } = useLanguage();
  const myRegions = useRead(getMyRegions);
  const delivery = useRead(getInvitationDelivery);
  const [task, setTask] = useState<CandidateTask | ({ type: 'invitation' } & Invitation)>();
  const close = (): void => setTask(undefined);

  return (
    <Page title={t('CANDIDATES')} lead={t('CANDIDATES_LEAD')}>
      {delivery.data?.byMail === false && <Alert>{t('CANDIDATES_NO_MAIL')}</Alert>}
      <Loaded query={myRegions}>
        {(regions) => <CandidateList regions={regions} onTask={setTask} />}
      </Loaded>
      {task?.type === 'admit' && (
        <AdmitDialog
          candidate={task.candidate}
          region={task.region}
          onAdmitted={(user) => setTask({ type: 'invitation', accounts: [user], isNew: true })}
          onClose={close}
        />
      )}
      {task?.type === 'delete' && (
        <DeleteCandidateDialog candidate={task.candidate} onClose={close} />
      )}
      {task?.type === 'invitation' && (
        <InvitationDialog kind="consultant" invitation={task} onClose={close} />
      )}
    </Page>
  );
}
