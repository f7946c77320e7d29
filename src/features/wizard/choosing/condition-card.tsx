import { chakra } from '@chakra-ui/react';
import { memo, useDeferredValue, type ReactNode } from 'react';
import type { Indicator } from '@/core/domain/catalogue/catalogue';
import { PRIORITIES } from '@/core/domain/formula/formula';
import { setPriority, toggleCondition } from '@/core/domain/formula/formula-edits';
import { useLanguage } from '@/hooks/use-language';
import { SegmentedControl } from '@/ui/segmented-control';
import { useLatest, useWizard } from '../wizard-context';
import { ChoiceCard, Excerpt } from './choice-card';

/** As high with the description as with the priority, so that no card moves under a finger. */
const Slot = chakra('div', {
  base: {
    display: 'grid',
    alignItems: 'center',
    minH: 'control',
    '& > [role=radiogroup]': { bg: 'bg.surface' },
    '& label': { px: '1!' },
  },
});

export const ConditionCard = memo(function ConditionCard({
  indicator,
}: {
  indicator: Indicator;
}): ReactNode {
  const { t, nameOf, plain } = useLanguage();
  const { edit } = useWizard();
  /** Undefined while it is not chosen. */
  const priority = useLatest(
    ({ skinIndicatorWithPriorityDtos: lines }) =>
      lines.find((line) => line.skinIndicatorId === indicator.id)?.priority,
  );
  // The tick shows at once. New controls cost a layout of the whole list, so they follow it.
  const showsPriorities = useDeferredValue(priority !== undefined);
  return (
    <ChoiceCard
      entry={indicator}
      chosen={priority !== undefined}
      onToggle={() => edit(toggleCondition(indicator.id))}
    >
      <Slot>
        {showsPriorities ? (
          <SegmentedControl
            label={t('WIZARD_PRIORITY_OF', { name: nameOf(indicator) })}
            options={PRIORITIES.map((value) => ({ value, label: t(`PRIORITY_${value}`) }))}
            value={priority}
            onChange={(value) => edit(setPriority(indicator.id, value))}
          />
        ) : (
          <Excerpt>{plain(indicator.descriptionKey)}</Excerpt>
        )}
      </Slot>
    </ChoiceCard>
  );
});
