import { QueryClientContext } from '@tanstack/react-query';
import { useRouter } from '@tanstack/react-router';
import { use, useEffect, type ReactNode } from 'react';
import { getCandidates } from '@/core/contract/candidates';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { VisuallyHidden } from '@/ui/visually-hidden';
import { WithQueries } from '../kit/back-office';
import { useRead } from '../kit/use-endpoint';

const query = { pageNo: 0, pageSize: 1, search: '' };

function WaitingCount(): ReactNode {
  const { t, format } = useLanguage();
  const router = useRouter();
  const { data, refetch } = useRead(getCandidates, { query });

  // The menu outlives the screens, so it counts again at each.
  useEffect(
    () =>
      router.subscribe('onResolved', ({ pathChanged }) => {
        if (pathChanged) void refetch({ cancelRefetch: false });
      }),
    [router, refetch],
  );

  if (!data?.waiting) return null;
  return (
    <Badge tone="warning" ms="auto">
      <span aria-hidden>{format.number(data.waiting)}</span>
      <VisuallyHidden>{t('CANDIDATES_WAITING', { count: data.waiting })}</VisuallyHidden>
    </Badge>
  );
}

/** How many confirmed candidates wait. The main menu shows it too, outside the back office. */
export function WaitingBadge(): ReactNode {
  if (use(QueryClientContext)) return <WaitingCount />;
  return (
    <WithQueries>
      <WaitingCount />
    </WithQueries>
  );
}
