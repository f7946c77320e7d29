import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/domain/formula';
import { nextStage, type Stage } from '@/domain/stages';
import { useLanguage } from '@/i18n/context';
import { Button } from '@/ui/button';
import { useWizard } from '../wizard-context';

export function NextButtons(props: { stage: Stage; formula: FormulaContent }): ReactNode {
  const { t } = useLanguage();
  const { goTo } = useWizard();
  const next = nextStage(props.stage, props.formula);
  return (
    <>
      {!next && (
        <Button variant="quiet" onClick={() => goTo('WASH')}>
          {t('WIZARD_SKIP_CREAM')}
        </Button>
      )}
      <Button
        variant="primary"
        minW={{ md: '32' }}
        disabled={!next}
        onClick={() => next && goTo(next)}
      >
        {t('ACTION_NEXT')}
        <ArrowRight size="1.2em" />
      </Button>
    </>
  );
}
