import { chakra } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { hasCream, STAGES, type Stage } from '@/core/domain/formula/stages';
import { useLanguage } from '@/hooks/use-language';
import { useWizard } from '../wizard-context';

const Steps = chakra('ol', {
  base: {
    display: 'flex',
    gap: '1.5',
    '& li': { flex: '1 1 auto', display: 'grid' },
    '& button': {
      display: 'flex',
      alignItems: 'center',
      justifyContent: { base: 'center', md: 'start' },
      gap: '2',
      minH: 'control',
      borderBottomWidth: '3px',
      color: 'fg.muted',
      fontSize: 'sm',
      fontWeight: 'medium',
      cursor: 'pointer',
      transition: 'border-color 200ms',
    },
    '& button > span:last-of-type': { mdDown: { srOnly: true } },
    '& [data-reached=true]': { borderColor: 'accent' },
    '& [aria-current]': { color: 'accent', fontWeight: 'semibold' },
  },
});

const Mark = chakra('span', {
  base: {
    display: 'grid',
    placeItems: 'center',
    flexShrink: 0,
    boxSize: '6',
    bg: 'bg.muted',
    borderRadius: 'full',
    fontSize: 'xs',
    '[aria-current] > &': { bg: 'accent', color: 'accent.contrast' },
  },
});

function isFilled(stage: Stage, formula: FormulaContent): boolean {
  switch (stage) {
    case 'CONDITIONS':
      return formula.skinIndicatorWithPriorityDtos.length > 0;
    case 'PERSONALIZED_SUGGESTIONS':
    case 'PERSONALIZED':
      return hasCream(formula);
    case 'WASH':
      return formula.washProducts.length > 0;
    case 'READY':
      return formula.readyProducts.length > 0;
    case 'FORMULA':
      return false;
  }
}

export const StageBar = memo(function StageBar({
  stage,
  formula,
}: {
  stage: Stage;
  formula: FormulaContent;
}): ReactNode {
  const { t } = useLanguage();
  const { goTo } = useWizard();
  const current = STAGES.indexOf(stage);
  return (
    <chakra.nav aria-label={t('WIZARD_STAGES')} mt="-3">
      <Steps>
        {STAGES.map((step, index) => (
          <li key={step}>
            <button
              type="button"
              aria-current={index === current ? 'step' : undefined}
              data-reached={index <= current}
              onClick={() => goTo(step)}
            >
              <Mark aria-hidden>
                {index < current && isFilled(step, formula) ? <Check size={14} /> : index + 1}
              </Mark>
              <span>{t(`WIZARD_STAGE_${step}`)}</span>
            </button>
          </li>
        ))}
      </Steps>
    </chakra.nav>
  );
});
