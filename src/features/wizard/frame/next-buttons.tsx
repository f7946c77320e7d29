import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { nextStage, type Stage } from '@/core/domain/formula/stages';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { useLatest, useWizard } from '../wizard-context';

export function NextButtons({ stage }: { stage: Stage }): ReactNode {
  const { t } = useLanguage();
  const { goTo } = useWizard();
  const next = useLatest((formula) => nextStage(stage, formula));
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
