import { Box } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import { sumVolumes } from '@/core/domain/volume';
import type { SavedBatch } from '@/device/db/batches';
import { ROWS } from '@/entities/client/rows';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { RowLink } from './row-link';
import { Section } from './section';

const BATCHES_AT_A_TIME = 5;

function BatchLine({ batch }: { batch: SavedBatch }): ReactNode {
  const { t, format } = useLanguage();
  const { uuid, number, mixedOn, useBy, components } = batch;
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
    </li>
  );
}

/** The jars that were mixed for her, the latest first. */
export function Batches({ batches }: { batches: SavedBatch[] }): ReactNode {
  const { t } = useLanguage();
  if (batches.length === 0) return null;
  return (
    <Section title={t('MIXING_BATCHES')}>
      <BoundedList items={batches} step={BATCHES_AT_A_TIME} css={ROWS}>
        {(batch) => <BatchLine key={batch.uuid} batch={batch} />}
      </BoundedList>
    </Section>
  );
}
