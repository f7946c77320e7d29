import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { updateLetterhead } from '@/core/contract/my-salon';
import type { User } from '@/core/contract/user';
import { letterheadOf } from '@/core/pdf/salon';
import { AccountCard } from '@/entities/account/account-card';
import { LetterheadDialog } from '@/entities/account/letterhead-dialog';
import { LetterheadFacts } from '@/entities/account/letterhead-facts';
import { useProfileSave } from '@/entities/account/use-profile-save';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';

const versionOf = ({ salon }: User): number => salon?.letterhead.version ?? 0;

/** A salon's first letterhead starts from its owner's own PDF data. */
function EditDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const save = useProfileSave(versionOf(user), versionOf);
  return (
    <LetterheadDialog
      title={t('LETTERHEAD')}
      nameHint={t('LETTERHEAD_NAME_HINT')}
      letterhead={letterheadOf(user)}
      onSave={(data) =>
        save((version) => api.call(updateLetterhead, { body: { ...data, version } }))
      }
      onClose={onClose}
    />
  );
}

export function LetterheadCard({ user }: { user: User }): ReactNode {
  const { t } = useLanguage();
  const [isEditing, setEditing] = useState(false);
  const isShared = Boolean(user.salon?.letterhead.companyName);
  const actions = user.salon?.isOwner ? (
    <Button icon={Pencil} onClick={() => setEditing(true)}>
      {t('LETTERHEAD_EDIT')}
    </Button>
  ) : (
    !isShared && <ButtonLink to="/user/my-account">{t('ACCOUNT_TITLE')}</ButtonLink>
  );
  return (
    <AccountCard
      title={t('LETTERHEAD')}
      lead={t(isShared ? 'LETTERHEAD_LEAD' : 'LETTERHEAD_NONE')}
      actions={actions}
    >
      <LetterheadFacts letterhead={letterheadOf(user)} />
      {isEditing && <EditDialog user={user} onClose={() => setEditing(false)} />}
    </AccountCard>
  );
}
