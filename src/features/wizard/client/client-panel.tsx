import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { setClient } from '@/core/domain/formula/formula-edits';
import type { Stage } from '@/core/domain/formula/stages';
import { ClientPicker } from '@/entities/client/client-picker';
import { VisitQuestions } from '@/entities/consent/visit-questions';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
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
      <>
        <ClientPicker clientUuid={formula.clientUuid} onChange={(uuid) => edit(setClient(uuid))} />
        <VisitQuestions clientUuid={formula.clientUuid} />
      </>
    );
  }
  return isMissing && <Alert tone="warning">{t('SAFETY_CLIENT_MISSING')}</Alert>;
}
