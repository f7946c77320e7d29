import type { ReactNode } from 'react';
import { adviceOn } from '@/core/domain/reaction/advice';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';

export function Advice({ signs }: { signs: Parameters<typeof adviceOn>[0] }): ReactNode {
  const { t } = useLanguage();
  const advice = adviceOn(signs);
  return (
    <Alert tone={advice === 'STOP' ? 'info' : 'danger'}>{t(`REACTION_ADVICE_${advice}`)}</Alert>
  );
}
