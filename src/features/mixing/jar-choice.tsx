import { Box, Flex, chakra } from '@chakra-ui/react';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import { useLanguage } from '@/hooks/use-language';
import { useToday } from '@/hooks/use-today';
import { Button } from '@/ui/button';
import { SegmentedControl } from '@/ui/segmented-control';
import { WarningNote } from '@/ui/warning-note';
import type { Plan } from './plan';
import type { Progress, ProgressEdit } from './progress';

interface JarChoiceProps {
  plan: Plan;
  progress: Progress;
  onEdit: (edit: ProgressEdit) => void;
}

const startAgain: ProgressEdit = ({ attempt = 0 }) => ({
  ticks: [],
  lots: {},
  tickedLots: {},
  begunOn: undefined,
  attempt: attempt + 1,
});

/** A spilt jar is mixed again as it was chosen. What was chosen on another day is for another visit. */
const startAfresh: ProgressEdit = (progress) => ({
  ...startAgain(progress),
  jarBaseSize: undefined,
  soldIds: undefined,
  reviewOn: undefined,
});

/** Once something is in the jar its size is fixed, until the consultant starts again. */
export function JarChoice({ plan, progress, onEdit }: JarChoiceProps): ReactNode {
  const { t, format } = useLanguage();
  const sizeOf = (jar: Plan['jar']): string =>
    t('VOLUME_ML', { volume: format.volume(jar.maxVolumeSuggestion) });
  const today = useToday();
  const { ticks, begunOn = today } = progress;
  const hasBegun = ticks.length > 0;
  const isFromEarlier = begunOn < today;
  return (
    <Flex wrap="wrap" align="center" columnGap="4" rowGap="2" minH="control">
      <chakra.p textStyle="eyebrow" color="fg.muted">
        {t('MIXING_JAR')}
      </chakra.p>
      {hasBegun || plan.jars.length < 2 ? (
        <chakra.p textStyle="heading">{sizeOf(plan.jar)}</chakra.p>
      ) : (
        <Box flex="0 1 22rem" minW={0}>
          <SegmentedControl
            label={t('MIXING_JAR')}
            options={plan.jars.map((jar) => ({ value: jar.baseSize, label: sizeOf(jar) }))}
            value={plan.jar.baseSize}
            onChange={(jarBaseSize) => onEdit(() => ({ jarBaseSize }))}
          />
        </Box>
      )}
      {plan.isScaled && (
        <chakra.p fontSize="sm" color="fg.muted">
          {t('MIXING_SCALED')}
        </chakra.p>
      )}
      {isFromEarlier && (
        <WarningNote>
          {t(hasBegun ? 'MIXING_MIXED_ON_BEGUN' : 'MIXING_BEGUN_ON', {
            date: format.date(noonOf(begunOn)),
          })}
        </WarningNote>
      )}
      {(hasBegun || isFromEarlier) && (
        <Button
          variant="quiet"
          icon={RotateCcw}
          ms="auto"
          onClick={() => onEdit(isFromEarlier ? startAfresh : startAgain)}
        >
          {t('MIXING_RESTART')}
        </Button>
      )}
    </Flex>
  );
}
