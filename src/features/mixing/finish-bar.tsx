import { Flex, chakra } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { totalOf, type Bill } from '@/core/domain/price/sale';
import { sumVolumes } from '@/core/domain/volume';
import { useLanguage } from '@/hooks/use-language';
import { useMoney } from '@/hooks/use-money';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import type { Step } from './plan';

const Bar = chakra('div', {
  base: {
    position: 'sticky',
    bottom: 'max({spacing.2}, env(safe-area-inset-bottom))',
    zIndex: 'sticky',
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    columnGap: { base: '3', sm: '6' },
    rowGap: '2',
    p: '2.5',
    ps: { sm: '5' },
    fontSize: { base: 'sm', sm: 'lg' },
    bg: 'bg.surface',
    borderWidth: '1px',
    borderRadius: 'lg',
    boxShadow: 'raised',
  },
});

interface FinishBarProps {
  steps: readonly Step[];
  done: number;
  bill: Bill | undefined;
  /** Why the jar cannot be finished, whatever is ticked. */
  refusal: string | undefined;
  busy: boolean;
  onFinish: () => void;
}

export function FinishBar(props: FinishBarProps): ReactNode {
  const { steps, done, bill, refusal, busy, onFinish } = props;
  const { t, format } = useLanguage();
  const { money } = useMoney();
  return (
    <Bar>
      {refusal && (
        <chakra.div w="full" fontSize="md">
          <Alert tone="danger">{refusal}</Alert>
        </chakra.div>
      )}
      {/* These two stack before the button has to take a row of its own. */}
      <Flex
        flex="1 1 12rem"
        wrap="wrap"
        justify={{ base: 'space-between', sm: 'start' }}
        columnGap="inherit"
      >
        <chakra.p fontWeight="semibold">
          {t('MIXING_TOTAL', { volume: format.volume(sumVolumes(steps)) })}
          {bill && ` · ${money(totalOf(bill), bill.currency)}`}
        </chakra.p>
        <chakra.p aria-live="polite" color="fg.muted">
          {t('MIXING_PROGRESS', { done, total: steps.length })}
        </chakra.p>
      </Flex>
      <Button
        flexGrow={{ base: 1, sm: 0 }}
        variant="primary"
        icon={Check}
        ms="auto"
        minH="14"
        disabled={done < steps.length || refusal !== undefined}
        busy={busy}
        onClick={onFinish}
      >
        {t('HANDOVER_FINISH')}
      </Button>
    </Bar>
  );
}
