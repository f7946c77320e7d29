import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';

export function StatusBadge({ enabled }: { enabled: boolean }): ReactNode {
  const { t } = useLanguage();
  return (
    <Badge tone={enabled ? 'accent' : 'neutral'}>
      {t(enabled ? 'ADMIN_ENABLED' : 'ADMIN_DISABLED')}
    </Badge>
  );
}
