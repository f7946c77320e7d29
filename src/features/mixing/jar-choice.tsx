import { Box, Flex, chakra } from '@chakra-ui/react';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { SegmentedControl } from '@/ui/segmented-control';
import type { Plan } from './plan';
import type { ProgressEdit } from './progress';

interface JarChoiceProps {
  plan: Plan;
  ticks: readonly string[];
  onEdit: (edit: ProgressEdit) => void;
}

/** Once something is in the jar its size is fixed, until the consultant starts again. */
export function JarChoice({ plan, ticks, onEdit }: JarChoiceProps): ReactNode {
  const { t, format } = useLanguage();
  const sizeOf = (jar: Plan['jar']): string =>
    t('VOLUME_ML', { volume: format.volume(jar.maxVolumeSuggestion) });
  const hasBegun = ticks.length > 0;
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
      {hasBegun && (
        <Button
          variant="quiet"
          icon={RotateCcw}
          ms="auto"
          onClick={() =>
            onEdit(({ attempt = 0 }) => ({ ticks: [], lots: {}, attempt: attempt + 1 }))
          }
        >
          {t('MIXING_RESTART')}
        </Button>
      )}
    </Flex>
  );
}
