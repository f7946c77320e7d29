import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { productIdsOf } from '@/core/domain/formula/formula';
import { nextStage, type Stage } from '@/core/domain/formula/stages';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { ProposeButton } from '../proposal/propose-button';
import { useProposer } from '../proposal/proposer';
import { useLatest, useWizard } from '../wizard-context';

export function NextButtons({ stage }: { stage: Stage }): ReactNode {
  const { t } = useLanguage();
  const { goTo } = useWizard();
  const next = useLatest((formula) => nextStage(stage, formula));
  const { canPropose } = useProposer();
  // Once there are products, a proposal would replace them.
  const isEmpty = useLatest((formula) => productIdsOf(formula).length === 0);
  const proposesNext = stage === 'CONDITIONS' && canPropose && isEmpty;
  return (
    <>
      {stage === 'CONDITIONS' && <ProposeButton isMain={proposesNext} />}
      {!next && (
        <Button variant="quiet" onClick={() => goTo('WASH')}>
          {t('WIZARD_SKIP_CREAM')}
        </Button>
      )}
      <Button
        variant={proposesNext ? 'secondary' : 'primary'}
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
