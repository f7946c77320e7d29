import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/i18n/context';
import { useAccount } from '@/state/account';
import { Badge } from './badge';

/** Marks a record that somebody else in the salon made. */
export function ColleagueBadge({ authorUid }: { authorUid: string }): ReactNode {
  const { t } = useLanguage();
  const { uid } = useAccount();
  if (authorUid === uid) return null;
  return (
    <Badge>
      <UsersRound size="1em" />
      {t('VISIT_BY_COLLEAGUE')}
    </Badge>
  );
}
