import { Flex, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { endRecall, type RecallReport } from '@/core/contract/recalls';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Confirmation } from '../kit/confirmation';
import { Section } from '../kit/section';
import { useWrite } from '../kit/use-endpoint';
import { SalonTable } from './salon-table';

const TONES = { OPEN: 'danger', CLOSED: 'accent', WITHDRAWN: 'neutral' } as const;

interface RecallSectionProps {
  recall: RecallReport;
  product: string;
  /** Whether another recall of this product still blocks something. */
  hasOther: boolean;
}

export function RecallSection(props: RecallSectionProps): ReactNode {
  const { id, state, message, createdAt, jars, possibleJars, calledJars, salons } = props.recall;
  const { t, format } = useLanguage();
  const end = useWrite(endRecall);
  const [wanted, setWanted] = useState<'CLOSED' | 'WITHDRAWN'>();
  const lots = props.recall.lots.join(', ');
  const scope = lots ? t('RECALL_LOTS', { lots }) : t('RECALL_WHOLE');
  const unheard = salons.flatMap(({ unheardTablets }) => unheardTablets).length;
  const summary = [
    `${t('RECALLS_JARS')}: ${jars}`,
    `${t('RECALLS_POSSIBLE')}: ${possibleJars}`,
    `${t('RECALLS_CALLED')}: ${calledJars}`,
    ...(state === 'OPEN' ? [`${t('RECALLS_UNHEARD')}: ${unheard}`] : []),
  ].join(' · ');
  return (
    <Section title={props.product} hint={scope}>
      <Flex wrap="wrap" align="center" gap="3">
        <Badge tone={TONES[state]}>{t(`RECALLS_STATE_${state}`)}</Badge>
        <chakra.span flex="1" color="fg.muted">
          {format.dateTime(createdAt)}
        </chakra.span>
        {state === 'OPEN' && (
          <Button onClick={() => setWanted('CLOSED')}>{t('RECALLS_SET_CLOSED')}</Button>
        )}
        {state !== 'WITHDRAWN' && (
          <Button variant="quiet" onClick={() => setWanted('WITHDRAWN')}>
            {t('RECALLS_SET_WITHDRAWN')}
          </Button>
        )}
      </Flex>
      <chakra.p whiteSpace="pre-line" overflowWrap="anywhere">
        {message}
      </chakra.p>
      {state !== 'WITHDRAWN' && <chakra.p fontWeight="semibold">{summary}</chakra.p>}
      {state === 'OPEN' && salons.length > 0 && <SalonTable salons={salons} />}
      {wanted && (
        <Confirmation
          danger
          title={`${t(`RECALLS_SET_${wanted}`)}: ${props.product}`}
          confirmLabel={t(`RECALLS_SET_${wanted}`)}
          action={() => end.mutateAsync({ body: { id, state: wanted } })}
          onClose={() => setWanted(undefined)}
        >
          <chakra.p fontWeight="medium" overflowWrap="anywhere">
            {scope}
          </chakra.p>
          <p>{t(`RECALLS_SET_${wanted}_TEXT`)}</p>
          <p>{summary}</p>
          {wanted === 'WITHDRAWN' && props.hasOther && (
            <Alert tone="warning">{t('RECALLS_OTHER_STANDS')}</Alert>
          )}
        </Confirmation>
      )}
    </Section>
  );
}
