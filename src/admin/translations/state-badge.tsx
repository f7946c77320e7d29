import type { ReactNode } from 'react';
import type { TextState } from '@/core/contract/text-types';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';

export const STATE_TEXTS = {
  missing: 'TEXT_STATE_MISSING',
  model: 'TEXT_STATE_MODEL',
  reviewed: 'TEXT_STATE_REVIEWED',
  outdated: 'TEXT_STATE_OUTDATED',
} as const;

const TONES = {
  missing: 'warning',
  model: 'neutral',
  reviewed: 'accent',
  outdated: 'warning',
} as const;

export function StateBadge({ state = 'missing' }: { state?: TextState }): ReactNode {
  const { t } = useLanguage();
  return <Badge tone={TONES[state]}>{t(STATE_TEXTS[state])}</Badge>;
}
