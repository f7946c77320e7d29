import { Grid } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { dayOf } from '@/core/domain/day';
import type { SavedClient } from '@/device/db/clients';
import { ReviewField } from '@/entities/formula/review-field';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { jarReviewDay } from './batch-of';
import { FinishBar } from './finish-bar';
import type { Plan } from './plan';
import type { Progress, ProgressEdit } from './progress';
import { StepRow } from './step-row';
import { useFinish } from './use-finish';

interface ChecklistProps {
  formulaUuid: string;
  client: SavedClient | undefined;
  plan: Plan;
  progress: Progress;
  onEdit: (edit: ProgressEdit) => void;
  /** Notes, which stand below the steps. */
  children: ReactNode;
}

export function Checklist(props: ChecklistProps): ReactNode {
  const { formulaUuid, client, plan, progress, onEdit, children } = props;
  const { t } = useLanguage();
  const catalogue = useCatalogue();
  // Local state, since a field cannot wait for IndexedDB between keystrokes.
  const [lots, setLots] = useState(progress.lots);
  const { reviewOn } = progress;
  const { finish, busy } = useFinish({ formulaUuid, client, plan, lots, reviewOn });

  const keys = new Set(plan.steps.map(({ key }) => key));
  if (!progress.ticks.every((key) => keys.has(key))) {
    return <Alert tone="danger">{t('MIXING_CHANGED')}</Alert>;
  }

  const tick = (key: string, isDone: boolean): void =>
    onEdit(({ ticks }) => {
      const others = ticks.filter((other) => other !== key);
      return { ticks: isDone ? [...others, key] : others };
    });
  const setLot = (productId: number, lot: string): void => {
    setLots({ ...lots, [productId]: lot });
    onEdit((stored) => ({ lots: { ...stored.lots, [productId]: lot } }));
  };
  return (
    <>
      <Grid as="ol" aria-label={t('MIXING_STEPS')} gap="2">
        {plan.steps.map((step) => (
          <StepRow
            key={step.key}
            step={step}
            isDone={progress.ticks.includes(step.key)}
            isUnassessed={plan.findings.notAssessedIds.includes(step.productId)}
            isUnchecked={plan.findings.notCheckedIds.includes(step.productId)}
            lot={lots[step.productId] ?? ''}
            onTick={(isDone) => tick(step.key, isDone)}
            onLot={(lot) => setLot(step.productId, lot)}
          />
        ))}
      </Grid>
      {children}
      <ReviewField
        day={jarReviewDay(plan, { reviewOn, mixedOn: dayOf(now()), catalogue })}
        onChange={(day) => onEdit(() => ({ reviewOn: day }))}
      />
      <FinishBar steps={plan.steps} done={progress.ticks.length} busy={busy} onFinish={finish} />
    </>
  );
}
