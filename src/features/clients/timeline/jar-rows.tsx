import { Box } from '@chakra-ui/react';
import { ChevronRight, FlaskConical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dayOf, noonOf } from '@/core/domain/day';
import { goodsIn } from '@/core/domain/jar/batch';
import { sumVolumes } from '@/core/domain/volume';
import type { SavedBatch } from '@/device/db/batches';
import type { SavedClient } from '@/device/db/clients';
import { GiveBatchDialog } from '@/entities/client/give-batch-dialog';
import { HandoverFlag } from '@/entities/formula/handover-flag';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { RowLink } from '../row-link';
import type { ClientRecords } from '../use-records';
import type { RowKind } from './row';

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
    <>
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
    </>
  );
}

export const jarRows: RowKind = ({ batches }) =>
  batches.map((batch) => ({
    key: batch.uuid,
    day: batch.mixedOn,
    createdDate: batch.createdDate,
    icon: FlaskConical,
    content: <BatchLine batch={batch} />,
  }));

/** Jars that may be the client's. */
export function UnclaimedJars(props: { client: SavedClient; records: ClientRecords }): ReactNode {
  const { client, records } = props;
  const { t, format } = useLanguage();
  const [offered, setOffered] = useState<SavedBatch>();
  return (
    <>
      {records.unclaimedBatches.map((batch) => (
        <Alert
          key={batch.uuid}
          title={t('PDF_BATCH_NUMBERED', { number: batch.number })}
          action={<Button onClick={() => setOffered(batch)}>{t('CLIENT_BATCH_CLAIM')}</Button>}
        >
          {t('CLIENT_BATCH_UNCLAIMED', { date: format.date(noonOf(batch.mixedOn)) })}
        </Alert>
      ))}
      {offered && (
        <GiveBatchDialog batch={offered} client={client} onClose={() => setOffered(undefined)} />
      )}
    </>
  );
}
