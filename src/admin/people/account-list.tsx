import { KeyRound, Mail, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Region } from '@/core/contract/regions';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from '@/ui/icon-button';
import { PagedList } from '../kit/paged-list';
import { useRead } from '../kit/use-endpoint';
import { useAccountColumns } from './account-columns';
import type { Task } from './account-dialogs';
import { accountsIn, KINDS, type AnyAccount, type Kind } from './kinds';
import { useRegionalList } from './use-regional-list';

interface AccountListProps {
  kind: Kind;
  regions: Region[];
  onTask: (task: Task) => void;
}

export function AccountList({ kind, regions, onTask }: AccountListProps): ReactNode {
  const { t } = useLanguage();
  const { list: endpoint, texts } = KINDS[kind];
  const { list, query, filter } = useRegionalList(kind === 'consultant' ? regions : []);
  const page = useRead(endpoint, { query, keepPrevious: true });
  const columns = useAccountColumns(kind);

  function actions(account: AnyAccount): ReactNode {
    const named = { name: account.kokoBaseUser.email };
    return (
      <>
        <IconButton
          icon={Pencil}
          label={t('ADMIN_EDIT_NAMED', named)}
          onClick={() => onTask({ type: 'edit', account })}
        />
        {account.invited ? (
          <IconButton
            icon={Mail}
            label={t('INVITATION_NAMED', named)}
            onClick={() => onTask({ type: 'invitation', accounts: [account] })}
          />
        ) : (
          <IconButton
            icon={KeyRound}
            label={t('PEOPLE_FORCE_NAMED', named)}
            onClick={() => onTask({ type: 'force', account })}
          />
        )}
        <IconButton
          icon={Trash2}
          label={t('PEOPLE_DELETE_NAMED', named)}
          onClick={() => onTask({ type: 'delete', account })}
        />
      </>
    );
  }

  return (
    <PagedList
      list={list}
      query={page}
      rows={accountsIn}
      rowKey={({ id }) => id}
      label={t(texts)}
      searchLabel={t('PEOPLE_SEARCH')}
      filters={filter}
      empty={{ title: t(`${texts}_EMPTY`), description: t('PEOPLE_EMPTY_HINT') }}
      columns={columns}
      actions={actions}
    />
  );
}
