import { Box } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dayOf, noonOf } from '@/core/domain/day';
import { goodsIn } from '@/core/domain/jar/batch';
import { sumVolumes } from '@/core/domain/volume';
import type { SavedBatch } from '@/device/db/batches';
import type { SavedClient } from '@/device/db/clients';
import { GiveBatchDialog } from '@/entities/client/give-batch-dialog';
import { ROWS } from '@/entities/client/rows';
import { HandoverFlag } from '@/entities/formula/handover-flag';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { BoundedList } from '@/ui/bounded-list';
import { Button } from '@/ui/button';
import { RowLink } from './row-link';
import { Section } from './section';
import type { ClientRecords } from './use-records';

const BATCHES_AT_A_TIME = 5;

function BatchLine({ batch }: { batch: SavedBatch }): ReactNode {
  const { t, format } = useLanguage();
  const { uuid, number, mixedOn, useBy, components } = batch;
  const isInDate = useBy === null || useBy >= dayOf(now());
  const facts = [
    t('CLIENT_BATCH_MIXED', { date: format.date(noonOf(mixedOn)) }),
    t('VOLUME_ML', { volume: format.volume(sumVolumes(components)) }),
    ...(useBy ? [t('CLIENT_BATCH_USE_BY', { date: format.date(noonOf(useBy)) })] : []),
  ];
  return (
    <li>
      <RowLink to="/batch" search={{ uuid }}>
        <Box flex="1" minW={0}>
          <Box fontWeight="medium" color="accent">
            {t('PDF_BATCH_NUMBERED', { number })}
          </Box>
          <Box fontSize="sm" color="fg.muted">
            {facts.join(' · ')}
          </Box>
        </Box>
        <ChevronRight size={20} />
      </RowLink>
      {isInDate && (
        <Box pt="1" pb="3" _empty={{ display: 'none' }}>
          <HandoverFlag goods={goodsIn(batch)} />
        </Box>
      )}
    </li>
  );
}

interface BatchesProps {
  client: SavedClient;
  records: ClientRecords;
}

/** The client's jars, the latest first, and those that may be the client's. */
export function Batches({ client, records }: BatchesProps): ReactNode {
  const { t, format } = useLanguage();
  const [offered, setOffered] = useState<SavedBatch>();
  const { batches, unclaimedBatches } = records;
  if (batches.length + unclaimedBatches.length === 0) return null;
  return (
    <Section title={t('MIXING_BATCHES')}>
      {unclaimedBatches.map((batch) => (
        <Alert
          key={batch.uuid}
          title={t('PDF_BATCH_NUMBERED', { number: batch.number })}
          action={<Button onClick={() => setOffered(batch)}>{t('CLIENT_BATCH_CLAIM')}</Button>}
        >
          {t('CLIENT_BATCH_UNCLAIMED', { date: format.date(noonOf(batch.mixedOn)) })}
        </Alert>
      ))}
      {batches.length > 0 && (
        <BoundedList items={batches} step={BATCHES_AT_A_TIME} css={ROWS}>
          {(batch) => <BatchLine key={batch.uuid} batch={batch} />}
        </BoundedList>
      )}
      {offered && (
        <GiveBatchDialog batch={offered} client={client} onClose={() => setOffered(undefined)} />
      )}
    </Section>
  );
}
