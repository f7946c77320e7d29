import { Check, Clock, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from './badge';

const LOOKS = {
  synced: { tone: 'accent', Icon: Check, label: 'STATE_SYNCED' },
  waiting: { tone: 'warning', Icon: Clock, label: 'STATE_WAITING' },
  refused: { tone: 'danger', Icon: TriangleAlert, label: 'STATE_ATTENTION' },
} as const;

/** Where a saved record is on its way to the server. */
export function StateBadge({ state }: { state: keyof typeof LOOKS }): ReactNode {
  const { t } = useLanguage();
  const { tone, Icon, label } = LOOKS[state];
  return (
    <Badge tone={tone}>
      <Icon size="1em" />
      {t(label)}
    </Badge>
  );
}
