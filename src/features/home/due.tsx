import { Box, Flex, chakra } from '@chakra-ui/react';
import { Check, Clock, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import type { Day } from '@/core/domain/jar/shelf-life';
import { aWeekAfter } from '@/core/domain/visit/due';
import { answerDue, listDue, type Due } from '@/device/db/due';
import { useClient } from '@/entities/client/use-clients';
import { WithCatalogue } from '@/entities/product/with-catalogue';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { useToday } from '@/hooks/use-today';
import { Badge } from '@/ui/badge';
import { BoundedList } from '@/ui/bounded-list';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { Card } from '@/ui/card';
import { Section } from '@/ui/section';
import { useStorageWrite } from '@/ui/use-storage-write';
import { ContactButtons } from './contact-buttons';

const CLIENTS_AT_A_TIME = 5;
const LINES = { display: 'flex', flexDirection: 'column', gap: '2' };

interface DueLineProps {
  due: Due;
  today: Day;
  onAnswer: (laterOn: Day | null) => void;
}

function DueLine({ due: { client, dates }, today, onAnswer }: DueLineProps): ReactNode {
  const { t, format } = useLanguage();
  const { uuid, name, phone, email, contact } = client;
  const reasons = dates.map(({ kind, day }) =>
    t(`DUE_${kind}`, { date: format.date(noonOf(day)) }),
  );
  return (
    <Card as="li" display="flex" flexWrap="wrap" alignItems="center" columnGap="3" py="2">
      <Box flex="1 1 16rem" minW={0}>
        <ButtonLink to="/clients/$uuid" params={{ uuid }} variant="quiet" ms="-3" px="3">
          {name}
        </ButtonLink>
        {dates.some(({ day }) => day < today) && <Badge tone="warning">{t('DUE_OVERDUE')}</Badge>}
        <chakra.p mt="-1" mb="1" fontSize="sm" color="fg.muted" overflowWrap="anywhere">
          {[...reasons, phone || email || contact].filter(Boolean).join(' · ')}
        </chakra.p>
      </Box>
      <Flex as="fieldset" minW={0} aria-label={name} wrap="wrap" gap="1">
        <ContactButtons client={client} />
        <Button variant="quiet" icon={Clock} onClick={() => onAnswer(aWeekAfter(today))}>
          {t('DUE_LATER')}
        </Button>
        <Button icon={Check} onClick={() => onAnswer(null)}>
          {t('DUE_DONE')}
        </Button>
      </Flex>
    </Card>
  );
}

interface Answer {
  clientUuid: string;
  laterOn: Day | null;
  undo: (now: string) => Promise<void>;
}

function DueList(): ReactNode {
  const { t, format } = useLanguage();
  const { store } = useAccount();
  const { products } = useCatalogue();
  const write = useStorageWrite();
  const today = useToday();
  const list = useLiveQuery(() => listDue(store, products, today), [store, products, today]);
  const [last, setLast] = useState<Answer>();
  const answered = useClient(last?.clientUuid ?? null);
  if (!list || (list.length === 0 && !last)) return null;

  async function answer(due: Due, laterOn: Day | null): Promise<void> {
    const undo = await answerDue(store, due, { laterOn, now: now() });
    setLast({ clientUuid: due.client.uuid, laterOn, undo });
  }
  return (
    <Section title={t('DUE')}>
      <BoundedList items={list} step={CLIENTS_AT_A_TIME} css={LINES}>
        {(due) => (
          <DueLine
            key={due.client.uuid}
            {...{ due, today }}
            onAnswer={(laterOn) => write(answer(due, laterOn))}
          />
        )}
      </BoundedList>
      {last && answered && (
        <Flex wrap="wrap" align="center" columnGap="3">
          <chakra.output color="fg.muted">
            {last.laterOn
              ? t('DUE_IS_LATER', { name: answered.name, date: format.date(noonOf(last.laterOn)) })
              : t('DUE_IS_DONE', { name: answered.name })}
          </chakra.output>
          <Button
            variant="quiet"
            icon={Undo2}
            onClick={() => write(last.undo(now()).then(() => setLast(undefined)))}
          >
            {t('PROPOSAL_UNDO')}
          </Button>
        </Flex>
      )}
    </Section>
  );
}

/** Names, days and ways to get in touch. Nothing about health, since another client may be watching. */
export function DueClients(): ReactNode {
  return (
    <WithCatalogue fallback={false}>
      <DueList />
    </WithCatalogue>
  );
}
