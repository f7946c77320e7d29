import type { ReactNode } from 'react';
import type { FormulaContent } from '@/domain/formula';
import { setClient } from '@/domain/formula-edits';
import type { Stage } from '@/domain/stages';
import { useLanguage } from '@/i18n/context';
import { Alert } from '@/ui/alert';
import { ClientPicker } from '@/ui/client/client-picker';
import { useWizard } from '../wizard-context';

interface ClientPanelProps {
  stage: Stage;
  formula: FormulaContent;
  isMissing: boolean;
}

/** The client is chosen where a consultation starts, or where it ends. */
export function ClientPanel({ stage, formula, isMissing }: ClientPanelProps): ReactNode {
  const { t } = useLanguage();
  const { edit } = useWizard();
  const startsAtSuggestions =
    stage === 'PERSONALIZED_SUGGESTIONS' && formula.skinIndicatorWithPriorityDtos.length === 0;

  if (stage === 'CONDITIONS' || stage === 'FORMULA' || startsAtSuggestions) {
    return (
      <ClientPicker clientUuid={formula.clientUuid} onChange={(uuid) => edit(setClient(uuid))} />
    );
  }
  return isMissing && <Alert tone="warning">{t('SAFETY_CLIENT_MISSING')}</Alert>;
}
