import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { sumVolumes } from '@/domain/volume';
import { useLanguage } from '@/i18n/context';
import type { SavedBatch } from '@/store/batches';
import { Card } from '@/ui/card';
import { Section } from './section';

const LATEST_SHOWN = 3;

function BatchLine({ batch }: { batch: SavedBatch }): ReactNode {
  const { t, format } = useLanguage();
  const { mixedOn, useBy, components } = batch;
  const facts = [
    t('CLIENT_BATCH_MIXED', { date: format.date(`${mixedOn}T12:00`) }),
    t('VOLUME_ML', { volume: format.volume(sumVolumes(components)) }),
    ...(useBy ? [t('CLIENT_BATCH_USE_BY', { date: format.date(`${useBy}T12:00`) })] : []),
  ];
  return (
    <Flex as="li" wrap="wrap" align="baseline" justify="space-between" columnGap="4">
      <Box fontFamily="mono">{batch.number}</Box>
      <Box fontSize="sm" color="fg.muted">
        {facts.join(' · ')}
      </Box>
    </Flex>
  );
}

interface BatchesProps {
  clientUuid: string;
  batches: SavedBatch[];
}

/** The latest jars that were mixed for her. */
export function Batches({ batches }: BatchesProps): ReactNode {
  const { t } = useLanguage();
  if (batches.length === 0) return null;
  return (
    <Section title={t('CLIENT_BATCHES')}>
      <Card as="ul" display="grid" gap="3">
        {batches.slice(0, LATEST_SHOWN).map((batch) => (
          <BatchLine key={batch.uuid} batch={batch} />
        ))}
      </Card>
    </Section>
  );
}
