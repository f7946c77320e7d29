import { ListPlus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { getMyRegions } from '@/core/contract/regions';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Page } from '@/ui/page';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { AccountDialogs, type Task } from './account-dialogs';
import { AccountList } from './account-list';
import { KINDS, type Kind } from './kinds';

function AccountsPage({ kind }: { kind: Kind }): ReactNode {
  const { t } = useLanguage();
  const { texts } = KINDS[kind];
  const myRegions = useRead(getMyRegions);
  const [task, setTask] = useState<Task>();
  const lacksRegion = kind === 'consultant' && myRegions.data?.length === 0;
  const disabled = lacksRegion || !myRegions.data;

  const actions = (
    <>
      {kind === 'consultant' && (
        <Button icon={ListPlus} disabled={disabled} onClick={() => setTask({ type: 'inviteMany' })}>
          {t('INVITE_MANY')}
        </Button>
      )}
      <Button
        variant="primary"
        icon={Plus}
        disabled={disabled}
        onClick={() => setTask({ type: 'edit' })}
      >
        {t(`${texts}_ADD`)}
      </Button>
    </>
  );

  return (
    <Page title={t(texts)} lead={t(`${texts}_LEAD`)} actions={actions}>
      {lacksRegion && <Alert>{t('PEOPLE_NEEDS_REGION')}</Alert>}
      <Loaded query={myRegions}>
        {(regions) => (
          <>
            <AccountList kind={kind} regions={regions} onTask={setTask} />
            {task && <AccountDialogs kind={kind} regions={regions} task={task} onTask={setTask} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

export const AdminsPage = (): ReactNode => <AccountsPage kind="admin" />;
export const LocalAdminsPage = (): ReactNode => <AccountsPage kind="localAdmin" />;
export const UsersPage = (): ReactNode => <AccountsPage kind="consultant" />;
