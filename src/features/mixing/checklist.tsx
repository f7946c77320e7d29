import { Grid } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { dayOf } from '@/core/domain/day';
import { shelfLifeOf } from '@/core/domain/jar/shelf-life';
import { reachOfLot } from '@/core/domain/lot/recall-match';
import type { PriceList } from '@/core/domain/price/price-list';
import { openBottleOf, type Shelf } from '@/core/domain/shelf/shelf';
import type { SavedClient } from '@/device/db/clients';
import { ReviewField } from '@/entities/formula/review-field';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { jarReviewDay } from './batch-of';
import { BenchPrice, billOf } from './bench-price';
import { FinishBar } from './finish-bar';
import type { Plan, Step } from './plan';
import { mixingDayOf, type Progress, type ProgressEdit } from './progress';
import { StepRow } from './step-row';
import { useFinish } from './use-finish';

interface ChecklistProps {
  formulaUuid: string;
  client: SavedClient | undefined;
  plan: Plan;
  progress: Progress;
  shelf: Shelf;
  priceList: PriceList | undefined;
  onEdit: (edit: ProgressEdit) => void;
  /** Notes, which stand below the steps. */
  children: ReactNode;
}

export function Checklist(props: ChecklistProps): ReactNode {
  const { formulaUuid, client, plan, progress, shelf, priceList, onEdit, children } = props;
  const { t } = useLanguage();
  const catalogue = useCatalogue();
  // Local state, since a field cannot wait for IndexedDB between keystrokes.
  const [typedLots, setTypedLots] = useState<Progress['lots']>({});
  const shelfLotOf = (id: number): string => openBottleOf(shelf, id)?.lot ?? '';
  const lots = Object.fromEntries(
    plan.steps.map(({ productId: id }) => [
      id,
      typedLots[id] ?? progress.lots[id] ?? progress.tickedLots?.[id] ?? shelfLotOf(id),
    ]),
  );
  const isRecalled = plan.steps.some(
    ({ productId: id }) => reachOfLot(catalogue.products.get(id), lots[id] ?? '') === 'HOLDS',
  );
  const { reviewOn, soldIds } = progress;
  const bill = priceList && billOf(plan, priceList, soldIds);
  const mixedOn = mixingDayOf(progress, dayOf(now()));
  const { useBy } = shelfLifeOf(plan.formula, catalogue.products, mixedOn);
  const expiry = useBy && useBy < dayOf(now()) ? t('MIXING_PAST_USE_BY') : undefined;
  const { finish, busy } = useFinish({ formulaUuid, client, plan, lots, progress, bill });

  const keys = new Set(plan.steps.map(({ key }) => key));
  if (!progress.ticks.every((key) => keys.has(key))) {
    return <Alert tone="danger">{t('MIXING_CHANGED')}</Alert>;
  }

  const tick = ({ key, productId }: Step, isDone: boolean): void =>
    onEdit(({ ticks, tickedLots = {} }) => {
      const others = ticks.filter((other) => other !== key);
      const { [productId]: _earlier, ...otherLots } = tickedLots;
      if (!isDone) return { ticks: others, tickedLots: otherLots };
      return {
        ticks: [...others, key],
        tickedLots: { ...otherLots, [productId]: shelfLotOf(productId) },
      };
    });
  const setLot = (productId: number, lot: string): void => {
    setTypedLots({ ...typedLots, [productId]: lot });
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
            shelf={shelf}
            useBy={useBy}
            onTick={(isDone) => tick(step, isDone)}
            onLot={(lot) => setLot(step.productId, lot)}
          />
        ))}
      </Grid>
      {children}
      {priceList && <BenchPrice plan={plan} list={priceList} soldIds={soldIds} onEdit={onEdit} />}
      <ReviewField
        day={jarReviewDay(plan, { reviewOn, mixedOn, catalogue })}
        onChange={(day) => onEdit(() => ({ reviewOn: day }))}
      />
      <FinishBar
        steps={plan.steps}
        done={progress.ticks.length}
        bill={bill}
        refusal={isRecalled ? t('RECALL_CANNOT_FINISH') : expiry}
        busy={busy}
        onFinish={finish}
      />
    </>
  );
}
