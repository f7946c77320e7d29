import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';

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
