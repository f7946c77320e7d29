import { Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Recall } from '@/core/domain/lot/recall';
import type { Reach } from '@/core/domain/lot/recall-match';
import { listCalls, type Call } from '@/device/db/recalls';
import { WithCatalogue } from '@/entities/product/with-catalogue';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { BoundedList } from '@/ui/bounded-list';
import { Section } from '@/ui/section';
import { CallLine } from './call-line';

const CALLS_AT_A_TIME = 10;
const LINES = { display: 'flex', flexDirection: 'column', gap: '2' };

interface CallListProps {
  recall: Recall;
  calls: Call[];
}

function CallGroup({ recall, calls, reach }: CallListProps & { reach: Reach }): ReactNode {
  const { t } = useLanguage();
  const own = calls.filter((call) => call.reach === reach);
  if (own.length === 0) return null;
  const title = t(`RECALL_GROUP_${reach}`);
  return (
    <Flex as="fieldset" minW={0} aria-label={title} direction="column" gap="2">
      <chakra.h3 fontFamily="body" fontSize="md" fontWeight="semibold">
        {title}
      </chakra.h3>
      <BoundedList items={own} step={CALLS_AT_A_TIME} css={LINES}>
        {(call) => <CallLine key={call.key} recall={recall} call={call} />}
      </BoundedList>
    </Flex>
  );
}

function CallList({ recall, calls }: CallListProps): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const product = nameOf(useCatalogue().products.get(recall.productId));
  const lots = recall.lots.join(', ');
  const done = calls.filter(({ isDone }) => isDone).length;
  return (
    <Section title={t('RECALL_OF', { product })}>
      <Alert
        tone={done < calls.length ? 'danger' : 'warning'}
        title={lots ? t('RECALL_LOTS', { lots }) : t('RECALL_WHOLE')}
      >
        <chakra.p whiteSpace="pre-line" overflowWrap="anywhere">
          {recall.message}
        </chakra.p>
        <chakra.p mt="1" fontSize="sm">
          {format.date(recall.createdAt)} ·{' '}
          {calls.length > 0
            ? t('RECALL_PROGRESS', { done, total: calls.length })
            : t('RECALL_NO_JARS')}
        </chakra.p>
      </Alert>
      <CallGroup recall={recall} calls={calls} reach="HOLDS" />
      <CallGroup recall={recall} calls={calls} reach="MAY" />
    </Section>
  );
}

export function CallLists({ recalls }: { recalls: Recall[] }): ReactNode {
  const { store } = useAccount();
  const lists = useLiveQuery(() => listCalls(store, recalls), [store, recalls]);
  return (
    <WithCatalogue fallback={false}>
      {lists?.map((list) => (
        <CallList key={list.recall.uuid} {...list} />
      ))}
    </WithCatalogue>
  );
}
