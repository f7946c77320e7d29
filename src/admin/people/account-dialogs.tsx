import type { ReactNode } from 'react';
import type { Region } from '@/core/contract/regions';
import { DeleteAccountDialog, ForceChangeDialog } from './account-confirmations';
import { AccountEditor } from './account-editor';
import { AddressDialog } from './address-dialog';
import { InvitationDialog, type Invitation } from './invitation-dialog';
import { InviteManyDialog } from './invite-many-dialog';
import type { AnyAccount, Kind } from './kinds';

export type Task =
  | { type: 'edit'; account?: AnyAccount }
  | { type: 'force' | 'delete' | 'address'; account: AnyAccount }
  | { type: 'inviteMany' }
  | ({ type: 'invitation' } & Invitation);

interface AccountDialogsProps {
  kind: Kind;
  regions: Region[];
  task: Task;
  onTask: (task: Task | undefined) => void;
}

export function AccountDialogs({ kind, regions, task, onTask }: AccountDialogsProps): ReactNode {
  const onClose = (): void => onTask(undefined);
  const onInvited = (invitation: Invitation): void => onTask({ type: 'invitation', ...invitation });
  switch (task.type) {
    case 'edit':
      return <AccountEditor account={task.account} {...{ kind, regions, onInvited, onClose }} />;
    case 'force':
      return <ForceChangeDialog kind={kind} account={task.account} onClose={onClose} />;
    case 'delete':
      return <DeleteAccountDialog kind={kind} account={task.account} onClose={onClose} />;
    case 'inviteMany':
      return <InviteManyDialog regions={regions} onInvited={onInvited} onClose={onClose} />;
    case 'invitation':
      return (
        <InvitationDialog
          kind={kind}
          invitation={task}
          onCorrect={(account) => onTask({ type: 'address', account })}
          onClose={onClose}
        />
      );
    case 'address':
      return <AddressDialog account={task.account} onInvited={onInvited} onClose={onClose} />;
  }
}
